/** The shapes of docs/payday.md. */
import type { Account, BySeat, Range, Seat, View as SharedView } from "../../kit";
import type en from "./locales/en.json";

export type Message = keyof typeof en;
type Named<
  Key,
  Start extends string,
  End extends string = "",
> = Key extends `${Start}${infer Name}${End}` ? Name : never;

export type CardId = Named<Message, "card.", ".text">;
export type Reason = Named<Message, "transfer.">;
export type Purpose = Named<Message, "event.roll.">;
export type Pile = "mail" | "deal" | "event";

export type Square =
  | { kind: "start" | "deal" | "sale" | "event" | "lottery" | "payday" }
  | { kind: "sunday" }
  | { kind: "mail"; cards: number }
  | { kind: "prize"; name: "contest"; amount: number }
  | {
      kind: "expense";
      name: "weekend_away" | "charity_concert" | "groceries";
      amount: number;
      to: "bank" | "pot";
    }
  | { kind: "election" | "birthday" | "clock_change"; amount: number };

export type Card =
  | { kind: "deal"; price: number; value: number; commission: number }
  | { kind: "windfall" | "mishap" | "bill"; amount: number }
  | { kind: "postcard" | "advert" | "gamble" }
  | { kind: "doctor" | "garage" | "holiday"; by_die: number[] }
  | { kind: "insurance"; price: number; covers: string };

export interface Figures {
  salary: number;
  pot_face: number;
  savings: { last_day: number; minimum: number; withdrawal_fee: number };
  loan: { amount: number; interest: number };
  lottery: { stake: number };
  gamble: { multiplier: number; winning_faces: number[] };
}

export interface Player {
  cash: number;
  savings: number;
  loans: number;
  day: number;
  month: number;
  finished: boolean;
  resigned: boolean;
  debt: number;
  capital: number;
  savings_interest: number;
  loan_interest: number;
  deals: CardId[];
  insurance: CardId[];
  mail: CardId[];
  covered: CardId[];
  bills: { min: number; max: number };
}

export type Decision =
  | { type: "roll" | "sale" | "lottery" | "settle" | "bid" }
  | { type: "offer" | "unsold"; card: CardId }
  | { type: "shortfall"; amount: number; to: Account; reason: Reason };

export interface Lottery {
  jackpot: number;
  numbers: Record<string, Seat>;
}

export interface Auction {
  seller: Seat;
  card: CardId;
  minimum: number;
  bidders: Seat[];
}

export interface Payslip {
  seat: Seat;
  month: number;
  cash_before: number;
  salary: number;
  savings_interest: number;
  loan_interest: number;
  repaid: number;
  borrowed: number;
  other: number;
  bills: { card: CardId; amount: number; die?: number; cancelled: boolean }[];
  bills_total: number;
  cash_after: number;
}

export interface View extends SharedView {
  turn: Seat;
  months: number;
  pot: number;
  players: BySeat<Player>;
  pending: BySeat<Decision>;
  lottery?: Lottery;
  auction?: Auction;
  payslip?: Payslip;
  calendar: Record<string, Square>;
  cards: Record<CardId, Card>;
  figures: Figures;
}

export interface Transfer {
  type: "transfer";
  from: Account;
  to: Account;
  amount: number;
  reason: Reason;
}

export type Event =
  | Transfer
  | { type: "turn_began" | "answered" | "finished" | "resigned"; seat: Seat }
  | { type: "roll"; seat: Seat; dice: [number]; purpose: Purpose }
  | {
      type: "move";
      seat: Seat;
      from: number;
      to: number;
      cause: "roll" | "clock_change" | "new_month";
    }
  | { type: "square"; seat: Seat; day: number }
  | { type: "draw"; seat: Seat; pile: Pile; card: CardId }
  | { type: "reshuffle"; pile: Pile }
  | { type: "game_over"; reason: string }
  | { type: "bought" | "declined" | "auction_cancelled"; seat: Seat; card: CardId }
  | { type: "sold" | "auction_won" | "bill_rolled"; seat: Seat; card: CardId; amount: number }
  | { type: "lottery_opened"; seat: Seat; jackpot: number }
  | { type: "lottery_entered"; seat: Seat; number: number }
  | { type: "lottery_drawn"; winner?: Seat; number?: number; amount: number }
  | { type: "auction_opened"; seat: Seat; card: CardId; minimum: number }
  | { type: "auction_revealed"; seat: Seat; card: CardId; bids: BySeat<number> }
  | { type: "gambled"; seat: Seat; card: CardId; stake: number; winnings: number }
  | ({ type: "payslip" } & Payslip);

export interface Payment {
  cash_after: number;
  borrow?: { amount: number; interest: number };
}

/** The monthly interest, by the least amount that leads to it. */
type InterestScale = Record<string, number>;
type ByAmount = { choices: { amount: Range } };
type OfCard = { command: { card: CardId } };

interface Actions {
  roll: unknown;
  pass: { preview?: Payment };
  buy: { cost: number; preview: Payment & { card: CardId; profit?: number; cancels?: CardId[] } };
  sell: OfCard & { preview: { proceeds: number; profit: number } };
  borrow: { preview: Payment };
  enter_lottery: { cost: number; choices: { number: number[] }; preview: { jackpot: number } };
  auction: OfCard & { preview: { minimum: number; bank_price: number } };
  bid: ByAmount;
  repay: {
    preview: { by_loans: Record<string, Payment & { cost: number; interest_saved: number }> };
  };
  deposit: ByAmount & { preview: { interest_from: InterestScale } };
  withdraw: ByAmount & { cost: number; preview: { interest_from: InterestScale; needed?: number } };
  gamble: ByAmount & { preview: { card: CardId; multiplier: number; winning_faces: number[] } };
}

export type Action<Type extends keyof Actions> = { command: { type: Type } } & Actions[Type];

export interface Hand {
  actions: { command: { type: string } }[];
  bid?: number;
}

export function offered<Type extends keyof Actions>(hand: Hand, type: Type): Action<Type>[] {
  return hand.actions.filter((action) => action.command.type === type) as Action<Type>[];
}

export const seatsOf = (bySeat: BySeat<unknown>): Seat[] => Object.keys(bySeat).map(Number);
export const playerAt = (view: View, seat: Seat) => view.players[seat] as Player;
export const squareAt = (view: View, day: number) => view.calendar[day] as Square;
