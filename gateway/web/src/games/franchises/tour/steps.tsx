import { ChartLine, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { Dice, headStartOf, Icon, type Money, type Options, type TourStep } from "../../../kit";
import { Shop } from "../art/buildings";
import { Emblem } from "../art/Emblem";
import { isMarketLively, playerOf, squaresWhere, type Town } from "../wire";
import { type Key, t } from "../words";
import { figuresOf } from "./figures";

type Subject = Key extends infer One ? (One extends `tour.${infer Id}.title` ? Id : never) : never;

const bakery = (level: number, branded = false) => (
  <svg class="fr-lot fr-tour-shop" viewBox="0 -18 88 104" aria-hidden="true">
    <Shop sector="bakery" colour={1} {...{ level, branded }} />
  </svg>
);

const dice = (values: number[], dark = false) => (
  <span class="fr-tour-dice">
    <Dice still {...{ values, dark }} />
  </span>
);

const lots = (squares: (number | string)[]) =>
  squares.map((square) => `[data-square="${square}"]`).join();

/** The empty premises that the player on turn comes to next. */
function premisesAhead(view: Town): number[] {
  const { square: here } = playerOf(view, view.turn);
  const empty = squaresWhere(view, ({ business }) => !business);
  return [...empty.filter((square) => square > here), ...empty].slice(0, 3);
}

export function steps(view: Town, options: Options, money: Money): TourStep[] {
  const values = { ...figuresOf(view, money), ...headStartOf(options, view.players, money) };
  const step = (id: Subject, picture: ComponentChildren, pointsAt: string): TourStep => ({
    title: t(`tour.${id}.title`),
    text: t.rich(`tour.${id}.text`, values),
    picture,
    pointsAt,
  });
  const ahead = premisesAhead(view);
  const debts = view.terms.rescue_loans ? "loans" : "debts";
  return [
    step("goal", <Icon of={Trophy} />, ".fr-city .fr-pawn"),
    step("walk", dice([3, 4]), ".fr-city .fr-active, .fr-safe, .fr-danger"),
    step("shop", bakery(0), lots(ahead)),
    step("grow", [bakery(0), bakery(1), bakery(3, true)], lots(ahead.slice(0, 1))),
    step("salary", dice([5], true), ".fr-money"),
    isMarketLively(view)
      ? step("market", <Icon of={ChartLine} />, ".fr-ticker")
      : step(debts, <Emblem of="bank" />, ".fr-bank"),
  ];
}
