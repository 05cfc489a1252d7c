/** Reads a view that this client has never seen. docs/plain-screens.md gives the conventions. */
import { isTransfer } from "../../core/transfers";
import {
  type Account,
  type GameEvent,
  patched,
  type Seat,
  type Standing,
  type View,
} from "../../kit";
import { type Fields, isBlank, isFields, type Wording } from "./Wording";

/** The app shows these by itself. */
const SHOWN_ELSEWHERE = `seed_hash turn waiting_for deadline deadline_for paused last_round scoring
  result round rounds`.split(/\s+/);
const OF_EVERY_HAND = ["actions", "blocked", "advice", "undo"];

export type PlainView = View & {
  cash?: Record<string, number>;
  points?: Record<string, number>;
  players?: Record<string, { cash?: number; points?: number }>;
  pot?: number;
  round?: number;
};

function cashOf(view: PlainView, seat: Seat): number {
  return view.players?.[seat]?.cash ?? view.cash?.[seat] ?? 0;
}

export function standingOf(words: Wording, view: PlainView, seat: Seat): Standing {
  if (words.hasMoney) return { cash: cashOf(view, seat) };
  const points = view.players?.[seat]?.points ?? view.points?.[seat];
  return { points: typeof points === "number" ? points : undefined };
}

function credited(view: PlainView, account: Account, amount: number): PlainView {
  if (account === "bank") return view;
  if (account === "pot") return { ...view, pot: (view.pot ?? 0) + amount };
  const cash = cashOf(view, account) + amount;
  const isOfPlayer = view.players?.[account]?.cash !== undefined;
  return patched(
    view,
    isOfPlayer ? { players: { [account]: { cash } } } : { cash: { [account]: cash } },
  );
}

/** An event's lists and dicts, but for the empty ones. */
export const collectionsIn = (event: GameEvent): object[] =>
  Object.values(event as Fields).filter(
    (value): value is object => typeof value === "object" && !isBlank(value),
  );

/** The facts whose new value is in the event. A single figure or word could be there by chance. */
function toldBy(event: GameEvent, after: PlainView): Fields {
  const told = collectionsIn(event).map((each) => JSON.stringify(each));
  const facts = worthShowing(after, [...SHOWN_ELSEWHERE, "cash"]);
  return Object.fromEntries(facts.filter(([, value]) => told.includes(JSON.stringify(value))));
}

/** Cash follows each transfer, and a list the event that holds it. All else waits for the move's end. */
export function step(view: PlainView, event: GameEvent, after: PlainView): PlainView {
  if (!isTransfer(event)) return { ...view, ...toldBy(event, after) };
  const { from, to, amount } = event;
  return credited(credited(view, from, -amount), to, amount);
}

const worthShowing = (fields: object, skipped: string[]) =>
  Object.entries(fields).filter(([name, value]) => !skipped.includes(name) && !isBlank(value));

/** A patch adds a field at the end, so the view's own order would vary from screen to screen. */
function asDeclared(words: Wording, facts: [string, unknown][]) {
  const names = Object.keys(words.description.kinds);
  const place = (name: string) => (names.includes(name) ? names.indexOf(name) : names.length);
  return facts.sort(([one], [other]) => place(one) - place(other));
}

export function tableFacts(words: Wording, view: View) {
  const ofMoney = words.hasMoney ? ["cash", "pot"] : [];
  const skipped = [...SHOWN_ELSEWHERE, ...ofMoney, ...words.description.by_seat];
  return asDeclared(words, worthShowing(view, skipped));
}

export function seatFacts(words: Wording, view: View, seat: Seat) {
  const facts: Fields = {};
  for (const name of words.description.by_seat) {
    const own = (view as unknown as Record<string, Fields | undefined>)[name]?.[seat];
    Object.assign(facts, isFields(own) && !words.kind(name) ? own : { [name]: own });
  }
  return asDeclared(words, worthShowing(facts, [words.hasMoney ? "cash" : "points"]));
}

export const secretFacts = (hand: object) => worthShowing(hand, OF_EVERY_HAND);
