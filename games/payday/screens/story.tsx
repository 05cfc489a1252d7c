/** Each event in words, with its time on show and its sound. */
import type { ComponentChildren } from "preact";
import { type Account, type Cue, type Money, PlayerName, type Sound } from "tablee-kit";
import {
  type Event,
  type EventOf,
  playerAt,
  type Reason,
  seatsOf,
  squareAt,
  type Transfer,
  type View,
} from "./wire";
import { cardTitle, cardTitles, squareTitle, t } from "./words";

const MS_PER_DAY = 150;

/** Transfers that the event next to them already tells, with the card or the number. */
const ECHOES: Reason[] = ["deal", "insurance", "sale", "auction", "lottery", "gamble"];

const named = (account: Account) => typeof account === "number" && <PlayerName seat={account} />;

export function sentence(event: Event, view: View, money: Money): ComponentChildren {
  const values = {
    name: "seat" in event && named(event.seat),
    card: "card" in event && <b>{cardTitle(event.card)}</b>,
    amount: "amount" in event && money(event.amount),
  };
  switch (event.type) {
    case "transfer":
      return t.rich(`transfer.${event.reason}`, {
        ...values,
        name: named(event.from) || named(event.to),
        payee: named(event.to),
        to: typeof event.to === "number" ? "player" : event.to,
      });
    case "turn_began":
      return t.rich("event.turn_began", {
        ...values,
        days: Object.keys(view.calendar).length - 1 - playerAt(view, event.seat).day,
      });
    case "roll":
      return t.rich(`event.roll.${event.purpose}`, { ...values, die: event.dice[0] });
    case "move":
      return t.rich("event.move", { ...values, cause: event.cause, days: event.to - event.from });
    case "square": {
      const square = <b>{squareTitle(squareAt(view, event.day))}</b>;
      return t.rich("event.square", { ...values, day: event.day, square });
    }
    case "draw":
    case "reshuffle":
      return t.rich(`event.${event.type}`, { ...values, pile: event.pile });
    case "commission_opened":
      return t("event.commission_opened", { tie: Boolean(event.tie) });
    case "lottery_opened":
      return t("event.lottery_opened", { amount: money(event.jackpot) });
    case "lottery_entered":
      return t.rich("event.lottery_entered", {
        ...values,
        number: event.number,
        isRollOff: view.figures.lottery_roll_off,
      });
    case "lottery_drawn":
      return event.winner === undefined
        ? t("event.lottery_drawn.nobody")
        : t.rich("event.lottery_drawn", {
            ...values,
            name: named(event.winner),
            number: event.number,
          });
    case "auction_opened":
      return t.rich("event.auction_opened", { ...values, bidders: event.bidders.length });
    case "answered":
      return t.rich(event.timed_out ? "event.answered.timed_out" : "event.answered", values);
    case "finished":
      return t.rich(event.unsold.length ? "event.finished.unsold" : "event.finished", {
        ...values,
        cards: cardTitles(event.unsold),
      });
    case "auction_revealed":
      return t("event.auction_revealed", { bids: Object.keys(event.bids).length });
    case "gambled":
      return t.rich(event.winnings ? "event.gambled" : "event.gambled.lost", {
        ...values,
        stake: money(event.stake),
        amount: money(event.winnings),
      });
    case "payslip":
      return t.rich("event.payslip", { ...values, amount: money(event.cash_after) });
    default: {
      // The app tells the events that all games share.
      const key = `event.${event.type}` as const;
      return t.has(key) ? t.rich(key, values) : undefined;
    }
  }
}

/** The calendar's heading tells every event. The story keeps those that are worth reading later. */
export function tell(event: Event, view: View, money: Money): ComponentChildren {
  switch (event.type) {
    case "turn_began":
    case "roll":
    case "move":
    case "reshuffle":
    case "bill_rolled":
    case "commission_opened":
      return undefined;
    case "transfer":
      return ECHOES.includes(event.reason) ? undefined : sentence(event, view, money);
    case "answered":
      // The app has just told that time ran out.
      return event.timed_out ? undefined : sentence(event, view, money);
    default:
      return sentence(event, view, money);
  }
}

/** The time to read what an event has left on the calendar, before the next turn clears it. */
const RESTS_MS: Partial<Record<Event["type"], number>> = {
  square: 1500,
  transfer: 1200,
  draw: 2500,
  lottery_drawn: 2000,
  payslip: 4500,
};

export function cue(event: Event, view: View): Cue | undefined {
  const beat = beatOf(event, view);
  return beat && { ...beat, restMs: RESTS_MS[event.type] };
}

function beatOf(event: Event, view: View): Cue | undefined {
  switch (event.type) {
    case "transfer": {
      const ms = event.reason === "pot" ? 1400 : ECHOES.includes(event.reason) ? 350 : 450;
      return { ms, sound: chime(event) };
    }
    case "roll":
      return { ms: rollMs(event, view), sound: "dice" };
    case "move":
      return {
        ms: event.cause === "roll" ? MS_PER_DAY * (event.to - event.from) + 100 : 350,
        sound: "step",
      };
    case "square": {
      // Everyone is about to move, and should first learn why.
      const ms = squareAt(view, event.day).kind === "clock_change" ? 2000 : 400;
      return { ms, sound: "pop" };
    }
    case "draw":
      return { ms: 800, sound: "card" };
    case "reshuffle":
    case "commission_opened":
      return { ms: 200 };
    case "bill_rolled":
      return { ms: view.payslip ? 400 : 200 };
    case "declined":
    case "answered":
    case "lottery_entered":
    case "auction_cancelled":
      return { ms: 350, sound: "pop" };
    case "bought":
    case "sold":
      return { ms: 600, sound: "build" };
    case "lottery_opened":
    case "auction_opened":
    case "finished":
      return { ms: 500, sound: "good" };
    case "auction_revealed":
      return { ms: 2500 + 500 * seatsOf(event.bids).length, sound: "card" };
    case "auction_won":
      return { ms: 3000, sound: "fanfare" };
    case "lottery_drawn":
      return { ms: 1000, sound: event.amount ? "fanfare" : undefined };
    case "gambled":
      return { ms: 1600, sound: event.winnings ? "fanfare" : "bad" };
    case "payslip":
      return { ms: 1500, sound: "build" };
    case "resigned":
      return { ms: 600, sound: "bad" };
    case "game_over":
      // The last payslip is read before the podium takes its place.
      return event.reason === "months_played" ? { ms: 4500, sound: "fanfare" } : undefined;
    default:
      return undefined;
  }
}

/** The last throw of a round stays up, since a tie then clears the dice. */
function rollMs({ purpose }: EventOf<"roll">, { commission, payslip }: View): number {
  if (purpose === "auction_tie") return 1600;
  if (purpose === "bill" && !payslip) return 300;
  const isLast = commission && seatsOf(commission.throws).length + 1 === commission.rivals.length;
  return isLast ? 1100 : 600;
}

function chime({ reason, to }: Transfer): Sound {
  if (reason === "pot") return "fanfare";
  return typeof to === "number" ? "coins" : "pay";
}
