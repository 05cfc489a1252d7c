import { useState } from "preact/hooks";
import type { Scene } from "tablee-kit";
import type { View } from "./wire.generated";

export default function Stage({ view }: Scene<View>) {
  const [picture] = useState(new URL("gem.svg", import.meta.url).href);
  return (
    <p class="typed-board">
      <img src={picture} alt="" /> Dug: {Object.keys(view?.holes ?? {}).join()}
    </p>
  );
}
