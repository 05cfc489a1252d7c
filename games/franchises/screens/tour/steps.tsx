import { ChartLine, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { Dice, Icon, type Money, type Options, type TourStep } from "tablee-kit";
import { Shop } from "../art/buildings";
import { Emblem } from "../art/Emblem";
import { type Rule, ruleInPlay } from "../rules";
import { isMarketLively, playerOf, squaresWhere, type Town } from "../wire";
import { type Key, t } from "../words";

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
  const step = (id: Subject, rules: Rule[], picture: ComponentChildren, pointsAt: string) => ({
    title: t(`tour.${id}.title`),
    text: rules.map((rule) => [ruleInPlay(rule, view, options, money), " "]),
    picture,
    pointsAt,
  });
  const ahead = premisesAhead(view);
  const shops = [bakery(0), bakery(1), bakery(3, true)];
  const bank = <Emblem of="bank" />;
  const lastStep = () => {
    const trading: Rule[] = view.terms.tips ? ["shares", "tip"] : ["shares"];
    if (isMarketLively(view)) return step("market", trading, <Icon of={ChartLine} />, ".fr-ticker");
    if (view.terms.rescue_loans) return step("loans", ["loan"], bank, ".fr-bank");
    return step("debts", ["debts"], bank, ".fr-bank");
  };
  return [
    step("goal", ["goal"], <Icon of={Trophy} />, ".fr-city .fr-pawn"),
    step("walk", ["walk"], dice([3, 4]), ".fr-city .fr-active, .fr-safe, .fr-danger"),
    step("shop", ["shop"], bakery(0), lots(ahead)),
    step("grow", ["storey", "brand"], shops, lots(ahead.slice(0, 1))),
    step("salary", ["salary"], dice([5], true), ".fr-money"),
    lastStep(),
  ];
}
