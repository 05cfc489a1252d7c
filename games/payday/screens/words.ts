import { language, type Money, number, translator } from "tablee-kit";
import type { CardId, Message, Square } from "./wire";

export const t = translator<Message>("payday");

export const cardTitle = (card: CardId) => t(`card.${card}`);

export const squareId = (square: Square) => ("name" in square ? square.name : square.kind);

export const squareTitle = (square: Square) => t(`square.${squareId(square)}`);

export const signed = (amount: number, money: Money) => money(amount, { signed: true });

/** For a tight spot: a currency whose sign is a word, such as CHF, is left out. */
export function briefSum(amount: number, money: Money, style: { signed?: boolean } = {}): string {
  const hasShortSign = money(0).replace(/[\d\s]/g, "").length === 1;
  return hasShortSign
    ? money(amount, style)
    : number(amount, { signDisplay: style.signed ? "exceptZero" : "auto" });
}

export const moneyRange = (min: number, max: number, money: Money) =>
  min === max ? money(min) : t("face.range", { min: money(min), max: money(max) });

/** Joins the sentences that apply. */
export const sentences = (...parts: (string | false | undefined)[]) =>
  parts.filter(Boolean).join(" ");

export const cardTitles = (cards: CardId[]) => cards.map(cardTitle).join(", ");

/** "5 or 6". */
export const anyOf = (faces: number[]) =>
  new Intl.ListFormat(language.value, { type: "disjunction" }).format(faces.map(String));
