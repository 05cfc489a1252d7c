/** Each event in one plain sentence, with its time on show and its sound. */
import type { ComponentChildren } from "preact";
import { type Account, type Cue, money, PlayerName, type Sound } from "../../kit";
import { rollMs } from "./board/motion";
import { ShareName } from "./market/ShareName";
import {
  type Drawn,
  isWhite,
  type Offer,
  type Payment,
  playerOf,
  premisesOf,
  type Town,
  type TownEvent,
  totalOf,
} from "./wire";
import { address, keyOf, serviceAt, shopName, t } from "./words";

const GLANCE_MS = 350;
const LOOK_MS = 800;
const ADMIRE_MS = 1300;

const who = (account: Account | undefined) =>
  typeof account === "number" ? <PlayerName seat={account} /> : "";

export function offerObject(view: Town, { kind, square }: Offer): string {
  const sector = kind === "business" && premisesOf(view, square).business?.sector;
  return sector
    ? t("object.business", { shop: shopName(sector, "the"), address: address(square) })
    : t("object.premises", { address: address(square) });
}

export function cardText({ card, rival }: Drawn): ComponentChildren {
  return t.rich(keyOf("card", card), { rival: who(rival) });
}

function tellPayment(payment: Payment, view: Town, after: Town): Cue {
  const { from, to, amount, reason, symbol, quantity = 0 } = payment;
  const square = payment.square ?? (typeof from === "number" ? playerOf(view, from).square : 0);
  const business = view.premises[square]?.business ?? after.premises[square]?.business;
  const way = from === "bank" ? "in" : to === "bank" ? "out" : "between";
  const text = t.rich(keyOf("transfer", reason), {
    way,
    from: who(from),
    to: who(to),
    money: money(amount),
    address: address(square),
    a_shop: business ? shopName(business.sector, "a") : "",
    the_shop: business ? shopName(business.sector, "the") : "",
    level: (business?.level ?? 0) + 1,
    service: serviceAt(view, square) ?? "",
    count: quantity,
    share: symbol && <ShareName {...{ view, symbol }} />,
  });
  if (payment.square !== undefined && way === "out") return { text, ms: ADMIRE_MS, sound: "build" };
  const ms = reason === "rent" ? GLANCE_MS : LOOK_MS;
  return { text, ms, sound: way === "in" ? "coins" : "pay" };
}

export function cue(event: TownEvent, view: Town, after: Town): Cue | undefined {
  const tell = (ms: number, sound: Sound | undefined, values: object = {}): Cue => {
    const name = "seat" in event ? who(event.seat) : "";
    return { text: t.rich(keyOf("event", event.type), { name, ...values }), ms, sound };
  };
  switch (event.type) {
    case "transfer":
      return tellPayment(event, view, after);
    case "round_began":
      return tell(0, undefined, { round: event.round, left: after.rounds - event.round });
    case "roll": {
      const total = totalOf(event);
      const { square } = playerOf(after, event.seat);
      const metro = view.board.extra_rolls.includes(square);
      const track = isWhite(event) ? (metro ? "metro" : "town") : "money";
      return tell(rollMs(total), "dice", { total, track, address: address(square) });
    }
    case "card":
      return tell(ADMIRE_MS, "card", { deck: t(keyOf("deck", event.deck)), text: cardText(event) });
    case "branded":
      return tell(ADMIRE_MS, "fanfare", { shops: shopName(event.sector, "many") });
    case "offered":
    case "accepted":
    case "declined":
    case "withdrawn": {
      const offer = (event.type === "offered" ? after : view).offers[event.offer];
      if (!offer) return undefined;
      const done = event.type === "accepted";
      return tell(done ? ADMIRE_MS : GLANCE_MS, done ? "good" : "pop", {
        buyer: who(offer.buyer),
        seller: who(offer.seller),
        money: money(offer.amount),
        object: offerObject(view, offer),
      });
    }
    case "delisted":
      return tell(LOOK_MS, undefined, {
        share: <ShareName view={view} symbol={event.symbol} />,
        price: event.price,
        money: money(event.price, { cents: true }),
      });
    case "bankrupt":
    case "resigned":
      return tell(ADMIRE_MS, "bad");
    default:
      return undefined;
  }
}
