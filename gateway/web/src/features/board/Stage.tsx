import { useLayoutEffect, useRef } from "preact/hooks";
import { Part } from "../../kit/Part";
import { useScene, useSitting } from "../../kit/sitting";
import { Spotlight } from "../help/Spotlight";
import { UndoStamp } from "./UndoStamp";
import "./stage.css";

export function Stage() {
  const { game, spotlight } = useSitting();
  const scene = useScene();
  return (
    <div class="stage" style={scene.beat && { "--beat": `${Math.round(scene.beat.ms)}ms` }}>
      <Part>
        <game.Stage {...scene} />
      </Part>
      <UndoStamp />
      {spotlight && <Spotlight at={spotlight} />}
    </div>
  );
}

/** The stage, scaled to the largest size at which all of it is in the box that CSS gives this. */
export function FittedStage() {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current as HTMLDivElement;
    const stage = box.firstElementChild as HTMLElement;
    const sizes = new ResizeObserver(() => {
      const across = box.clientWidth / stage.offsetWidth;
      const down = box.clientHeight / stage.offsetHeight;
      box.style.setProperty("--scale", `${Math.min(across, down)}`);
    });
    sizes.observe(box);
    sizes.observe(stage);
    return () => sizes.disconnect();
  }, []);
  return (
    <div ref={frame} class="fitted-stage">
      <Stage />
    </div>
  );
}
