/** Each event in one plain sentence, from the event and the board alone. */
import type { ComponentChildren } from "preact";
import { type Account, type Money, PlayerName } from "tablee-kit";
import { BrandName, Jumps, ShareName } from "./market/ShareName";
import { type Drawn, type Offer, type Payment, type Town, type TownEvent, totalOf } from "./wire";
import { address, keyOf, serviceAt, shopName, t } from "./words";

export const who = (account: Account | undefined) =>
  typeof account === "number" ? <PlayerName seat={account} /> : "";

export function offerObject({ kind, square }: Offer, sector?: string): string {
  return kind === "business" && sector
    ? t("object.business", { shop: shopName(sector, "the"), address: address(square) })
    : t("object.premises", { address: address(square) });
}

export function cardText({ card, rival }: Drawn): ComponentChildren {
  return t.rich(keyOf("card", card), { rival: who(rival) });
}

/** What the messages about a payment may mention. */
export function particulars(payment: Payment, view: Town, money: Money) {
  const { from, to, amount, square = 0, sector, level = 0, symbol, quantity = 0 } = payment;
  return {
    way: from === "bank" ? "in" : to === "bank" ? "out" : "between",
    from: who(from),
    to: who(to),
    money: money(amount),
    address: address(square),
    a_shop: sector ? shopName(sector, "a") : "",
    the_shop: sector ? shopName(sector, "the") : "",
    level,
    service: serviceAt(view, square) ?? "",
    count: quantity,
    share: symbol && <ShareName {...{ view, symbol }} />,
  };
}

export function tell(event: TownEvent, view: Town, money: Money): ComponentChildren {
  const say = (values: object = {}) =>
    t.rich(keyOf("event", event.type), { name: "seat" in event ? who(event.seat) : "", ...values });
  switch (event.type) {
    case "transfer":
      return t.rich(keyOf("transfer", event.reason), particulars(event, view, money));
    case "round_began":
      return say({ round: event.round, last: event.round === view.rounds });
    case "roll": {
      const { square } = event;
      if (square === undefined) return say({ total: totalOf(event), track: "money" });
      const track = view.board.extra_rolls.includes(square) ? "metro" : "town";
      return say({ total: totalOf(event), track, address: address(square) });
    }
    case "card":
      return say({ deck: t(keyOf("deck", event.deck)), text: cardText(event) });
    case "branded":
      return say({
        shops: shopName(event.sector, "many"),
        named: Boolean(event.name),
        brand: <BrandName name={event.name ?? ""} />,
      });
    case "jumped":
      return say({ jumps: <Jumps view={view} jumps={event.jumps} /> });
    case "offered":
    case "accepted":
    case "declined":
    case "withdrawn":
    case "lapsed": {
      const { buyer, seller, amount } = event.terms;
      const object = offerObject(event.terms, event.sector);
      return say({
        buyer: who(buyer),
        seller: who(seller),
        money: money(amount),
        object,
        asks: event.asking !== undefined,
        asking: money(event.asking ?? 0),
      });
    }
    case "delisted":
      return say({
        share: <ShareName view={view} symbol={event.symbol} />,
        price: event.price,
        money: money(event.price, { cents: true }),
      });
    case "tipped":
    case "closing_bell":
    case "bankrupt":
    case "resigned":
      return say();
    default:
      return undefined;
  }
}
