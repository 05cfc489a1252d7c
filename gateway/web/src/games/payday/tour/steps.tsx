import type { ComponentChildren } from "preact";
import { Dice, headStartOf, type Money, type Options, type TourStep } from "../../../kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import type { Sketch } from "../art/shapes";
import type { Message, View } from "../wire";
import { t } from "../words";
import { figuresOf } from "./figures";

type Subject = Message extends infer One
  ? One extends `tour.${infer Id}.title`
    ? Id
    : never
  : never;

const drawn = (...sketches: Sketch[]) =>
  sketches.map((sketch, index) => <Drawing key={index} of={sketch} />);

const days = (...kinds: string[]) => kinds.map((kind) => `.pd-day.pd-is-${kind}`).join();

export function steps(view: View, options: Options, money: Money): TourStep[] {
  const values = { ...figuresOf(view, money), ...headStartOf(options, view.players, money) };
  const step = (id: Subject, picture: ComponentChildren, pointsAt: string): TourStep => ({
    title: t(`tour.${id}.title`),
    text: t.rich(`tour.${id}.text`, values),
    picture,
    pointsAt,
  });
  const die = (
    <span class="pd-tour-die">
      <Dice still values={[view.figures.pot_face]} />
    </span>
  );
  const saves = view.figures.savings.allowed !== "never";
  return [
    step("goal", drawn(DAYS.trophy), days("start")),
    step("roll", [die, drawn(MONEY.coins)], ".pd-pot"),
    step("mail", drawn(DAYS.threeLetters), days("mail")),
    step("deals", drawn(DAYS.tag, DAYS.stall), days("deal", "sale")),
    step("bank", drawn(DAYS.bank, saves ? MONEY.piggy : MONEY.ballAndChain), ".pd-bank"),
    step("payday", drawn(DAYS.banknotes), days("payday")),
  ];
}
