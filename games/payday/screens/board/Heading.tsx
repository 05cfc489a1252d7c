import type { ComponentChildren } from "preact";
import { Dice, type Scene, useMoney } from "tablee-kit";
import { Shapes } from "../art/Drawing";
import {
  box,
  CREAM,
  disc,
  GOLD,
  GREEN,
  LINE,
  MINT,
  RED,
  SKY,
  type Sketch,
  WHITE,
} from "../art/shapes";
import { sentence } from "../story";
import type { Event, View } from "../wire";

const VILLAGE: Sketch = [
  [GOLD, disc(38, 25, 9)],
  [MINT, "M0 50Q30 26 62 34t48 2 22-4v18z"],
  [GREEN, disc(84, 26, 7)],
  [LINE, "M84 28v13"],
  [CREAM, box(53, 27, 20, 16)],
  [RED, "M49 28l14-12 14 12z"],
  [SKY, box(57, 32, 5, 5)],
  [WHITE, box(65, 33, 5, 10)],
  [LINE, "M32 46v-6"],
  [RED, box(28, 35, 8, 5)],
];

const PICTURE = (
  <svg class="pd-village" viewBox="0 0 130 48" aria-hidden="true">
    <Shapes of={VILLAGE} />
  </svg>
);

interface Props {
  scene: Scene<View, Event>;
  /** Said in place of the last event. */
  caption?: ComponentChildren;
}

/** The calendar's picture, with the event on show in words and the last die thrown. */
export function Heading({ scene: { view, recent }, caption }: Props) {
  const money = useMoney();
  const latest = recent[recent.length - 1];

  const turn: Event = { type: "turn_began", seat: view.turn };
  return (
    <div class="pd-narrator">
      <p>
        {caption ?? (latest && sentence(latest.event, view, money)) ?? sentence(turn, view, money)}
      </p>
      {PICTURE}
      <LastThrow recent={recent} />
    </div>
  );
}

export function LastThrow({ recent }: Pick<Scene<View, Event>, "recent">) {
  const thrown = recent.filter(({ event }) => event.type === "roll").pop();
  return thrown?.event.type === "roll" && <Dice key={thrown.id} values={thrown.event.dice} />;
}
