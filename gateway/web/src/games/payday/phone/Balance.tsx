import type { ComponentChildren } from "preact";
import { Drawing } from "../art/Drawing";
import type { Sketch } from "../art/shapes";

/** The figure that a pocket of the wallet comes down to. */
export function Balance({
  sketch,
  amount,
  children,
}: {
  sketch: Sketch;
  amount: string;
  children: ComponentChildren;
}) {
  return (
    <div class="pd-balance">
      <Drawing of={sketch} />
      <p>
        <b>{amount}</b>
        {children}
      </p>
    </div>
  );
}
