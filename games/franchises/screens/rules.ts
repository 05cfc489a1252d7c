/** Each rule has one text, `rule.ID`, for the manual, the tour, the lessons and the hints alike. */
import { headStartOf, type Money, number, type Options } from "tablee-kit";
import type { Terms, Town } from "./wire";
import { type Key, keyOf, t } from "./words";

type IdOf<One> = One extends `rule.${infer Id}` ? Exclude<Id, `${string}.more`> : never;
export type Rule = IdOf<Key>;

const COUNTS = /_per_|_for_|top_|rounds|sectors|companies|seconds|minutes/;

/** Writes a figure as a percentage, a count or an amount, by its name. A switch becomes a word. */
function shown([name, figure]: [string, unknown], money: Money): [string, string] {
  if (typeof figure !== "number") return [name, String(figure)];
  if (name.includes("percent")) return [name, number(figure / 100, { style: "percent" })];
  return [name, COUNTS.test(name) ? number(figure) : money(figure)];
}

/** The terms, and any other figures, as the messages take them. */
export function written(figures: Terms, money: Money) {
  return Object.fromEntries(Object.entries(figures).map((entry) => shown(entry, money)));
}

export function ruleInPlay(rule: string, view: Town, options: Options, money: Money) {
  return t.rich(keyOf("rule", rule), {
    ...written(view.terms, money),
    ...headStartOf(options, view.players, money),
    rounds: view.rounds,
  });
}
