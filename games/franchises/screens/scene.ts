import type { Account, Beat, Roll, Seat } from "tablee-kit";
import {
  type Drawn,
  isWhite,
  type MarketNews,
  type OfferEvent,
  type Payment,
  type Player,
  playerOf,
  premisesOf,
  shopsOf,
  type Town,
  type TownEvent,
  type TownScene,
} from "./wire";

function withPlayer(view: Town, seat: Seat, change: Partial<Player>): Town {
  return { ...view, players: { ...view.players, [seat]: { ...playerOf(view, seat), ...change } } };
}

function credited(view: Town, account: Account, amount: number): Town {
  if (typeof account !== "number") return view;
  return withPlayer(view, account, { cash: playerOf(view, account).cash + amount });
}

/** Whether a payment is for premises or a shop that the bank sells, builds or takes back. */
export function isDeal({ reason, square }: Payment): boolean {
  return square !== undefined && ["premises", "business", "upgrade"].includes(reason);
}

function withoutOffer(view: Town, ended: number): Town {
  const { [ended]: _, ...offers } = view.offers;
  return { ...view, offers };
}

function dealt(view: Town, { from, to, reason, square = 0 }: Payment, after: Town): Town {
  const seat = (from === "bank" ? to : from) as Seat;
  const valued = withPlayer(view, seat, { assets: playerOf(after, seat).assets });
  if (from !== "bank") return { ...valued, premises: after.premises };
  // The forced sales at the end are one move, shown one by one.
  const sold = {
    ...premisesOf(view, square),
    [reason === "premises" ? "owner" : "business"]: undefined,
  };
  return { ...valued, premises: { ...view.premises, [square]: sold } };
}

/** The town once an event has happened. */
export function step(view: Town, event: TownEvent, after: Town): Town {
  const { premises, offers, askings } = after;
  switch (event.type) {
    case "round_began":
      return { ...view, round: event.round };
    case "turn_began":
      return {
        ...view,
        turn: event.seat,
        waiting_for: [event.seat],
        threats: (after.turn === event.seat && after.threats) || {},
      };
    case "roll": {
      const { seat, square } = event;
      // One move may hold several white rolls, so each says where it ends.
      if (square !== undefined)
        return withPlayer({ ...view, threats: undefined }, seat, { square });
      return withPlayer(view, seat, { money_square: playerOf(after, seat).money_square });
    }
    case "transfer": {
      const paid = credited(credited(view, event.from, -event.amount), event.to, event.amount);
      return isDeal(event) ? dealt(paid, event, after) : paid;
    }
    case "branded": {
      const { brands } = playerOf(after, event.seat);
      return withPlayer({ ...view, premises, brand_names: after.brand_names }, event.seat, {
        brands,
      });
    }
    case "offered":
      return { ...view, offers };
    case "accepted":
      return { ...withoutOffer(view, event.offer), premises, askings };
    case "declined":
      return { ...withoutOffer(view, event.offer), askings };
    case "withdrawn":
    case "lapsed":
      return withoutOffer(view, event.offer);
    case "bankrupt":
    case "resigned": {
      const out = { bankrupt: true, resigned: event.type === "resigned" };
      return withPlayer({ ...view, premises }, event.seat, out);
    }
    default:
      return view;
  }
}

export type TownBeat = Beat<Town, TownEvent>;

export function isWalking(beat?: TownBeat): boolean {
  return beat?.event.type === "roll" && isWhite(beat.event);
}

/** Whether the scene has yet to reach this turn, or its pawns their squares. */
export function lagsBehind({ view: shown, beat }: TownScene, live: Town): boolean {
  const [seen, real] = [playerOf(shown, live.turn), playerOf(live, live.turn)];
  const moved = seen.square !== real.square || seen.money_square !== real.money_square;
  const isEarlier = shown.turn !== live.turn || shown.round !== live.round;
  return moved || isEarlier || beat?.event.type === "roll";
}

/** The squares that an event is about. */
export function spotlit({ event, before }: TownBeat): number[] {
  if (event.type === "transfer" && isDeal(event)) return [event.square ?? 0];
  if (event.type === "branded") return shopsOf(before, event.seat, event.sector);
  return event.type === "accepted" ? [event.terms.square] : [];
}

export interface Shown<E> {
  id: number;
  event: E;
}

interface TurnSoFar {
  white?: Shown<Roll>;
  black?: Shown<Roll>;
  card?: Shown<Drawn>;
}

/** This turn's dice, and its card until something happens in town. */
export function turnSoFar({ recent }: TownScene): TurnSoFar {
  let turn: TurnSoFar = {};
  for (const beat of recent) {
    const { id, event } = beat;
    if (event.type === "turn_began") turn = {};
    if (event.type === "roll") turn[isWhite(event) ? "white" : "black"] = { id, event };
    if (event.type === "card") turn.card = { id, event };
    else if (event.type === "roll" || event.type === "offered" || spotlit(beat).length > 0) {
      turn.card = undefined;
    }
  }
  return turn;
}

/** The last offer to this seat, if it ended unanswered and the seat has not rolled since. */
export function missedOffer({ recent }: TownScene, seat: Seat): OfferEvent | undefined {
  let missed: OfferEvent | undefined;
  for (const { event } of recent) {
    if (event.type === "roll" && event.seat === seat) missed = undefined;
    if ("terms" in event && event.terms.seller === seat) {
      missed = event.type === "lapsed" || event.type === "withdrawn" ? event : undefined;
    }
  }
  return missed;
}

/** This round's jumps, or else its closing bell. Jumps that come with the bell stay on show. */
export function roundNews({ recent }: TownScene): Shown<MarketNews> | undefined {
  let news: Shown<MarketNews> | undefined;
  let jumpedAt: number | undefined;
  for (const { id, version, event } of recent) {
    if (event.type === "round_began") news = undefined;
    if (event.type === "jumped") [news, jumpedAt] = [{ id, event }, version];
    if (event.type === "closing_bell" && version !== jumpedAt) news = { id, event };
  }
  return news;
}

/** A seat's last turn from its first roll, if that is recent. It is empty while it is played. */
export function endedTurnOf({ recent }: TownScene, seat: Seat): TownBeat[] | undefined {
  let ended: TownBeat[] | undefined;
  let playing: TownBeat[] | undefined;
  for (const beat of recent) {
    const { event } = beat;
    if (event.type === "turn_began" && playing) [ended, playing] = [playing, undefined];
    if (event.type === "roll" && event.seat === seat && isWhite(event)) playing ??= [];
    playing?.push(beat);
  }
  return playing ? [] : ended;
}

/** An order that anyone may place at any moment, and that is no part of the turn on show. */
export function isAside(event: TownEvent, view: Town): boolean {
  return view.terms.trade_any_time && event.type === "transfer" && event.reason === "shares";
}
