import type { ComponentChildren } from "preact";
import type { Money, Seat } from "tablee-kit";
import { cardText, offerObject, particulars, who } from "./story";
import type { Payment, Town, TownEvent } from "./wire";
import { keyOf, shopName, t } from "./words";

/** What a payment was for, from the side of `seat`. */
export function explain(
  payment: Payment,
  seat: Seat,
  move: TownEvent[],
  view: Town,
  money: Money,
): ComponentChildren {
  const pays = payment.from === seat;
  const other = pays ? payment.to : payment.from;
  const values = {
    ...particulars(payment, view, money),
    pays,
    bank: other === "bank",
    other: who(other),
  };
  const label = (more: object = {}) =>
    t.rich(keyOf("line", payment.reason), { ...values, ...more });
  // One move can hold payments of several kinds, so only its own reason ties one to an event.
  for (const event of move) {
    if (event.type === "card" && payment.reason === "card") {
      const drawer = event.seat === seat ? "" : who(event.seat);
      const deck = t(keyOf("deck", event.deck));
      return label({ own: event.seat === seat, drawer, deck, text: cardText(event) });
    }
    if (event.type === "branded" && payment.reason === "brand") {
      return label({ shops: shopName(event.sector, "many") });
    }
    if (event.type === "accepted" && payment.reason === event.terms.kind && other !== "bank") {
      return t.rich("line.offer", { ...values, object: offerObject(event.terms, event.sector) });
    }
  }
  return label();
}
