/** Figures in the device's language. */
import { type Money, moneyWriter, writeNumber } from "../core/amounts";
import { language } from "./language";

export type { Money };

export function number(value: number, options: Intl.NumberFormatOptions = {}): string {
  return writeNumber(language.value, value, options);
}

/** At a table, `useMoney` gives that of the table's currency. */
export function moneyIn(currency?: string): Money {
  return (amount, style) => moneyWriter(language.value, currency)(amount, style);
}

/** The server's figures as a message's values. Each is an amount, unless `counts` names it. */
export function withAmounts(
  figures: Record<string, number> | undefined,
  counts: string[],
  money: Money,
) {
  return Object.fromEntries(
    Object.entries(figures ?? {}).map(([name, figure]) => [
      name,
      counts.includes(name) ? figure : money(figure),
    ]),
  );
}
