import type { Scene } from "../../../kit";
import { Spotlight } from "../shows/Spotlight";
import { useSpotlight } from "../shows/show";
import type { Event, View } from "../wire";
import { Calendar } from "./Calendar";

export function Stage(scene: Scene<View, Event>) {
  const show = useSpotlight(scene);
  return (
    <div class="pd-stage">
      <Calendar scene={scene} />
      {show && (
        <div class="pd-spotlight" data-show={show.kind} data-overlay>
          <Spotlight view={scene.view} show={show} />
        </div>
      )}
    </div>
  );
}
