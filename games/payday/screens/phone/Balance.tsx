import type { ComponentChildren } from "preact";
import { Drawing } from "../art/Drawing";
import type { Sketch } from "../art/shapes";

/** The total of one pocket of the wallet. */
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
