import type { GameCard } from "tablee-kit";
import { MONEY } from "./art/cards";
import { Shapes } from "./art/Drawing";
import { DAYS } from "./art/days";
import { box, CREAM, LINE, PINK, RED, SKY, type Sketch, WHITE } from "./art/shapes";
import "./style.css";

const CALENDAR: Sketch = [
  [WHITE, box(52, 12, 96, 80)],
  [RED, box(52, 12, 96, 16)],
  [SKY, box(52, 28, 32, 32)],
  [PINK, box(116, 28, 32, 32)],
  [CREAM, box(84, 60, 32, 32)],
  [LINE, "M52 60h96M68 6v12M89 6v12M111 6v12M132 6v12"],
];

const STICKERS: [Sketch, placement: string][] = [
  [DAYS.oneLetter, "translate(55 31) scale(.54)"],
  [DAYS.cake, "translate(87 31) scale(.54)"],
  [DAYS.sun, "translate(119 31) scale(.54)"],
  [DAYS.tag, "translate(55 63) scale(.54)"],
  [DAYS.clock, "translate(87 63) scale(.54)"],
  [DAYS.balls, "translate(119 63) scale(.54)"],
  [DAYS.threeLetters, "translate(4 16) rotate(-12) scale(.8)"],
  [MONEY.piggy, "translate(6 52) scale(.85)"],
  [DAYS.banknotes, "translate(156 8) rotate(10) scale(.88)"],
  [MONEY.coins, "translate(154 56) scale(.8)"],
];

function Art() {
  return (
    <svg class="pd-cover" viewBox="0 0 200 100" aria-hidden="true">
      <path fill="var(--mint)" stroke="none" d={box(0, 0, 200, 100)} />
      <Shapes of={CALENDAR} />
      {STICKERS.map(([sketch, placement]) => (
        <g key={placement} transform={placement}>
          <Shapes of={sketch} />
        </g>
      ))}
    </svg>
  );
}

const card: GameCard = {
  Art,
  length: "months",
  onOneDevice: { answer_seconds: 0 },
  whoBegins: "lobby.youngest",
};

export default card;
