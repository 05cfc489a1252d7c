import { type Money, number, translator } from "tablee-kit";
import { placeOf } from "./board/geometry";
import type { Town } from "./wire";
import type { MessageKey } from "./wire.generated";

export type Key = MessageKey;

export const t = translator<Key>("franchises");

/** For a key that ends in an id of the server's; a test checks that each has its message. */
export function keyOf(family: string, id: string | number): Key {
  return `${family}.${id}` as Key;
}

/** "Bakery", "a bakery", "the bakery" or "bakeries": French needs each spelled out. */
export function shopName(sector: string, form: "title" | "a" | "the" | "many" = "title"): string {
  return t(keyOf("sector", sector), { form });
}

export function streetName(street: number): string {
  return t(keyOf("street", street));
}

export function address(square: number): string {
  return t("address", { number: square, street: streetName(placeOf(square).street) });
}

const SERVICES = ["water", "power", "post"];

export function serviceAt(view: Town, square: number): string | undefined {
  return SERVICES[view.board.services.indexOf(square)];
}

/** An amount to two figures, for a glance: "$14K", or `bare` of its currency, "14K". */
export function rough(amount: number, money: Money, bare = false): string {
  const rounded = Number(amount.toPrecision(2));
  // A sign such as "CHF" would leave the figure no room.
  const isSignLong = money(0).replace(/[0\s]/g, "").length > 2;
  return bare || isSignLong
    ? number(rounded, { notation: "compact" })
    : money(rounded, { compact: true });
}
