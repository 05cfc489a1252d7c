import { Part, type Scene, useMoney } from "tablee-kit";
import { caption, Spotlight } from "../shows/Spotlight";
import { isWin, sideOf, useSpotlight } from "../shows/show";
import type { Event, View } from "../wire";
import { Calendar } from "./Calendar";

const COIN_SHOWER = (
  <div class="pd-shower">
    {Array.from({ length: 14 }, (_, coin) => (
      <i key={coin} style={{ "--order": (coin * 5) % 7 }} />
    ))}
  </div>
);

export function Stage(scene: Scene<View, Event>) {
  const money = useMoney();
  const show = useSpotlight(scene);
  return (
    <div class="pd-stage">
      <Calendar scene={scene} caption={show && caption(show, scene.view, "room", money)} />
      {show && (
        <div class="pd-spotlight" data-show={show.kind} data-side={sideOf(show)} data-overlay>
          <Part>
            <Spotlight view={scene.view} show={show} />
          </Part>
          {isWin(show) && COIN_SHOWER}
        </div>
      )}
    </div>
  );
}
