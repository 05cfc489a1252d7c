/** Figures as they are written in a language, and amounts as people type them. */
import type { Options } from "./protocol";

const formats = new Map<string, Intl.NumberFormat>();

export function writeNumber(
  language: string,
  value: number,
  options: Intl.NumberFormatOptions,
): string {
  const id = language + JSON.stringify(options);
  const format = formats.get(id) ?? new Intl.NumberFormat(language, options);
  formats.set(id, format);
  // The French thousands separator is too narrow to see from a sofa, and not in our typeface.
  return format.format(value).replaceAll("\u202f", "\u00a0");
}

interface MoneyStyle {
  /** "+$700". */
  signed?: boolean;
  /** The amount is in cents: "$12.50". */
  cents?: boolean;
  /** "$12.5K". */
  compact?: boolean;
}

/** That of a table, or of a game that is being set up. A game of points has none. */
export function currencyOf(options: Options, game?: { currency?: string }): string | undefined {
  return (options.currency as string | undefined) ?? game?.currency;
}

/** Writes an amount in one currency and one language. Without a currency, it is a bare number. */
export type Money = (amount: number, style?: MoneyStyle) => string;

export function moneyWriter(language: string, currency?: string): Money {
  return (amount, { signed, cents, compact = false } = {}) => {
    const written = writeNumber(language, cents ? amount / 100 : amount || 0, {
      style: currency ? "currency" : "decimal",
      currency,
      currencyDisplay: "narrowSymbol",
      signDisplay: signed ? "exceptZero" : "auto",
      notation: compact ? "compact" : "standard",
      minimumFractionDigits: cents ? 2 : 0,
      maximumFractionDigits: cents ? 2 : Number(compact),
    });
    // "F CFA" is too wide for a board, and prices in that currency are commonly marked "F".
    return written.replace(/\sCFA/, "");
  };
}

/** A whole amount as people type it: "1 500", "1,500", "1.500", "$1500", "1500,00 €". */
export function parseAmount(typed: string, money: Money): number | undefined {
  // The currency's sign may have letters, such as "CHF" or "R$".
  const sign = money(0).normalize("NFKC").replace("0", "").trim().toUpperCase();
  const unsigned = typed.normalize("NFKC").toUpperCase().trim();
  const figures =
    unsigned.startsWith(sign) || unsigned.endsWith(sign) ? unsigned.replace(sign, "") : unsigned;
  const bare = figures.replace(/^[\s\p{Sc}]+|[\s\p{Sc}]+$/gu, "");
  const whole = /^(\d+|[1-9]\d{0,2}(?:[\s,.'’]\d{3})+)(?:[.,]0{0,2})?$/.exec(bare)?.[1];
  return whole === undefined ? undefined : Number(whole.replace(/\D/g, ""));
}
