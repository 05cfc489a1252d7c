import type { ComponentChildren } from "preact";
import { Dice, type Money, type Options, type TourStep } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import type { Sketch } from "../art/shapes";
import { type Rule, ruleInPlay } from "../rules";
import type { Message, View } from "../wire";
import { t } from "../words";

type Subject = Message extends infer One
  ? One extends `tour.${infer Id}.title`
    ? Id
    : never
  : never;

const drawn = (...sketches: Sketch[]) =>
  sketches.map((sketch, index) => <Drawing key={index} of={sketch} />);

const days = (...kinds: string[]) => kinds.map((kind) => `.pd-day.pd-is-${kind}`).join();

export function steps(view: View, options: Options, money: Money): TourStep[] {
  const step = (id: Subject, rules: Rule[], picture: ComponentChildren, pointsAt: string) => ({
    title: t(`tour.${id}.title`),
    text: rules.map((rule) => [ruleInPlay(rule, view, options, money), " "]),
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
    step("goal", ["goal"], drawn(DAYS.trophy), days("start")),
    step("roll", ["roll", "pot"], [die, drawn(MONEY.coins)], ".pd-pot"),
    step("mail", ["bill"], drawn(DAYS.threeLetters), days("mail")),
    step("deals", ["deal"], drawn(DAYS.tag, DAYS.stall), days("deal", "sale")),
    saves
      ? step("bank", ["loan", "savings"], drawn(DAYS.bank, MONEY.piggy), ".pd-bank")
      : step("bank", ["loan"], drawn(DAYS.bank, MONEY.ballAndChain), ".pd-bank"),
    step("payday", ["payday"], drawn(DAYS.banknotes), days("payday")),
  ];
}
