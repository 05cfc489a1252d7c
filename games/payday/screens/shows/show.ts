/** What lies on top of the calendar: the latest happening for a while, then whatever is undecided. */
import { useEffect, useState } from "preact/hooks";
import type { Beat, BySeat, Scene, Seat } from "tablee-kit";
import {
  type Auction,
  type CardId,
  type Event,
  type EventOf,
  type Lottery,
  type Payslip,
  playerAt,
  type Square,
  seatsOf,
  squareAt,
  type View,
} from "../wire";

/** Time enough to read it, unless the next roll or the next turn comes first. */
const LINGER_MS: Record<Show["kind"], number> = {
  notice: 3000,
  pot: 3000,
  shortfall: 3000,
  gamble: 4000,
  lottery: 4000,
  cards: 5000,
  sale: 5000,
  auction: 5000,
  payslip: 9000,
};

const MID_MONTH = 14;

export type Stamp = "bought" | "declined" | "sold" | "covered";

/** `id` differs for each throw, so that a die tumbles even if it shows the same face. */
export interface Throw {
  id: number;
  die: number;
}

/** Players rolling against each other, for a commission or a tied bid. */
export interface RollOff {
  throws: BySeat<Throw>;
  winner?: Seat;
}

interface Shows {
  notice: { seat: Seat; day: number };
  pot: { seat: Seat; amount: number };
  shortfall: { seat: Seat; amount: number };
  cards: { seat: Seat; cards: CardId[]; stamps: Partial<Record<CardId, Stamp>> };
  /** A deal that was sold for `amount`, or else bought, and the throws for its commission. */
  sale: { seat: Seat; card: CardId; amount?: number; rivals: Seat[] } & RollOff;
  gamble: { seat: Seat; thrown: Throw; winnings?: number; stake?: number };
  lottery: Lottery & { thrown?: Throw; winner?: Seat };
  auction: Auction & RollOff & { bids?: BySeat<number> };
  payslip: { slip: Payslip };
}

export type ShowOf<Kind extends keyof Shows> = { kind: Kind } & Shows[Kind];
export type Show = { [Kind in keyof Shows]: ShowOf<Kind> }[keyof Shows];

/** These squares need no notice, since what follows from them is shown anyway. */
const SELF_TELLING: Square["kind"][] = ["start", "mail", "deal", "event", "lottery"];

const OWN_PAPERS: Show["kind"][] = ["notice", "cards", "gamble", "payslip"];

export function useSpotlight({ view, recent }: Scene<View, Event>): Show | undefined {
  const latest = useLatest(recent);
  // A decision, such as a payday's, has more to say than the square that led to it.
  return latest?.kind === "notice" ? (undecided(view) ?? latest) : (latest ?? undecided(view));
}

/** A player's own square, cards, bet and payslip, which the next player's roll does not sweep away. */
export function useOwnPapers({ recent }: Scene<View, Event>, seat: Seat): Show | undefined {
  const own = useLatest(recent.filter(({ event }) => "seat" in event && event.seat === seat));
  return own && OWN_PAPERS.includes(own.kind) ? own : undefined;
}

/** A day's notice keeps to the half of the calendar that the day is not in. */
export function sideOf(show: Show): "top" | "bottom" | undefined {
  if (show.kind !== "notice") return undefined;
  return show.day > MID_MONTH ? "top" : "bottom";
}

export function isWin(show: Show): boolean {
  if (show.kind === "lottery") return show.winner !== undefined;
  return show.kind === "pot" || (show.kind === "gamble" && Boolean(show.winnings));
}

function useLatest(recent: Beat<View, Event>[]): Show | undefined {
  let latest: Show | undefined;
  let changedAt = 0;
  for (const beat of recent) {
    const next = follow(latest, beat);
    if (next !== latest) changedAt = beat.id;
    latest = next;
  }
  const [seen, setSeen] = useState<number>();
  const linger = latest ? LINGER_MS[latest.kind] : 0;
  useEffect(() => {
    const timer = setTimeout(() => setSeen(changedAt), linger);
    return () => clearTimeout(timer);
  }, [changedAt, linger]);
  return seen === changedAt ? undefined : latest;
}

function commissionIn({ commission, cards, figures }: View): ShowOf<"sale"> | undefined {
  if (!commission) return undefined;
  const deal = cards[commission.card];
  const amount = figures.commission_on === "sale" && "value" in deal ? deal.value : undefined;
  const throws: BySeat<Throw> = {};
  for (const seat of seatsOf(commission.throws)) {
    throws[seat] = { id: seat, die: commission.throws[seat] as number };
  }
  return { ...commission, kind: "sale", amount, throws };
}

function lotteryIn({ lottery }: View): ShowOf<"lottery"> | undefined {
  if (!lottery) return undefined;
  const id = lottery.throws?.length ?? 0;
  const die = lottery.throws?.[id - 1];
  return { kind: "lottery", ...lottery, thrown: die ? { id, die } : undefined };
}

export function undecided(view: View): Show | undefined {
  if (view.lottery) return lotteryIn(view);
  if (view.commission) return commissionIn(view);
  if (view.auction) return { kind: "auction", ...view.auction, throws: {} };
  for (const seat of seatsOf(view.pending)) {
    const decision = view.pending[seat];
    switch (decision?.type) {
      case "offer":
      case "unsold":
        return { kind: "cards", seat, cards: [decision.card], stamps: {} };
      case "sale":
        return { kind: "notice", seat, day: playerAt(view, seat).day };
      case "shortfall":
        return { kind: "shortfall", seat, amount: decision.amount };
    }
  }
  return view.payslip && { kind: "payslip", slip: view.payslip };
}

function follow(
  show: Show | undefined,
  { id, event, before }: Beat<View, Event>,
): Show | undefined {
  switch (event.type) {
    case "roll":
      return followRoll(show, event, { id, die: event.dice[0] });
    case "move":
      return event.cause === "roll" ? undefined : show;
    case "square":
      if (SELF_TELLING.includes(squareAt(before, event.day).kind)) return undefined;
      return { kind: "notice", seat: event.seat, day: event.day };
    case "draw": {
      const earlier = show?.kind === "cards" ? show.cards : [];
      return { kind: "cards", seat: event.seat, cards: [...earlier, event.card], stamps: {} };
    }
    case "bought":
    case "declined": {
      const { seat, card, type } = event;
      const { cards, stamps } = show?.kind === "cards" ? show : { cards: [card], stamps: {} };
      return { kind: "cards", seat, cards, stamps: { ...stamps, [card]: type } };
    }
    case "sold":
      return { ...event, kind: "sale", rivals: [], throws: {} };
    case "transfer":
      if (typeof event.to !== "number") return show;
      if (event.reason === "pot") return { kind: "pot", seat: event.to, amount: event.amount };
      return event.reason === "commission" ? wonBy(event.to, commissionIn(before) ?? show) : show;
    case "gambled":
      return show?.kind === "gamble" ? { ...show, ...event } : show;
    case "lottery_drawn":
      return event.winner === undefined ? undefined : wonBy(event.winner, lotteryIn(before));
    case "auction_revealed":
      return before.auction && { kind: "auction", ...before.auction, bids: event.bids, throws: {} };
    case "auction_won":
      return show?.kind === "auction" ? { ...show, winner: event.seat } : show;
    case "payslip":
      return { kind: "payslip", slip: event };
    case "commission_opened":
    case "turn_began":
    case "auction_opened":
    case "auction_cancelled":
      return undefined;
    default:
      return show;
  }
}

function wonBy(winner: Seat, show?: Show): Show | undefined {
  return show?.kind === "sale" || show?.kind === "lottery" ? { ...show, winner } : show;
}

function followRoll(
  show: Show | undefined,
  { seat, purpose }: EventOf<"roll">,
  thrown: Throw,
): Show | undefined {
  switch (purpose) {
    // The throws for a commission or a lottery are in the view, for as long as they go on.
    case "commission":
    case "lottery":
    case "move":
      return undefined;
    case "bill":
      return show;
    case "gamble":
      return { kind: "gamble", seat, thrown };
    case "auction_tie":
      if (show?.kind !== "auction") return show;
      // A second throw by the same player starts a new round, between those who tied.
      return { ...show, throws: { ...(seat in show.throws ? {} : show.throws), [seat]: thrown } };
  }
}
