import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { useMainButtonInSight } from "../../kit/browser/inSight";
import { Lessons, Tour, useIsTouring } from "../help/touring";

/** Holds a seat's controls, in whatever room the screen leaves. */
export function ControlBox({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  useMainButtonInSight(box);
  return (
    <div ref={box} class="controls">
      {useIsTouring() ? (
        <Tour />
      ) : (
        <>
          <Lessons />
          {children}
        </>
      )}
    </div>
  );
}
