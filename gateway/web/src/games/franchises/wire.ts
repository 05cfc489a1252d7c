/** The shapes of docs/franchises.md and docs/market.md. */
import type {
  Action,
  BySeat,
  Controls,
  Hand,
  Range,
  Roll,
  Scene,
  Seat,
  Transfer,
  View,
} from "../../kit";

export interface Player {
  cash: number;
  assets: number;
  square: number;
  money_square: number;
  bankrupt: boolean;
  resigned?: boolean;
  shares: Record<string, number>;
  paid: Record<string, number>;
  brands: Record<string, string>;
}

export interface Business {
  operator: Seat;
  sector: string;
  level: number;
  consumption: number;
  branded?: boolean;
}

export interface Premises {
  price: number;
  owner?: Seat;
  business?: Business;
}

export interface Offer {
  kind: "premises" | "business";
  buyer: Seat;
  seller: Seat;
  square: number;
  amount: number;
}

export type Deck = "chance" | "expense";

export interface Town extends View {
  turn: Seat;
  round: number;
  rounds: number;
  players: BySeat<Player>;
  premises: Record<string, Premises>;
  offers: Record<string, Offer>;
  board: {
    extra_rolls: number[];
    services: number[];
    money_track: ("salary" | Deck)[];
    sectors: string[];
    rent: Record<string, number>;
    resale: Record<string, number>;
    business_worth: number[];
  };
  terms: Record<"salary" | "service" | "closing" | "shares_per_brand", number>;
}

/** A deal with the bank says what it is for. */
export interface Payment extends Transfer {
  square?: number;
  symbol?: string;
  quantity?: number;
}

export interface Drawn {
  type: "card";
  seat: Seat;
  deck: Deck;
  card: string;
  amount: number;
  rival?: Seat;
}

export type TownEvent =
  | Roll
  | Drawn
  | Payment
  | { type: "round_began"; round: number }
  | { type: "turn_began" | "bankrupt" | "resigned"; seat: Seat }
  | { type: "branded"; seat: Seat; sector: string; symbol: string }
  | { type: "offered" | "accepted" | "declined" | "withdrawn"; offer: number }
  | { type: "delisted"; symbol: string; price: number };

export type TownScene = Scene<Town, TownEvent>;
export type TownControls = Controls<Town>;

export type MoveType =
  | "roll_white"
  | "roll_black"
  | "end_turn"
  | "go_bankrupt"
  | "buy_premises"
  | "open_business"
  | "upgrade"
  | "create_brand"
  | "offer_premises"
  | "offer_business"
  | "accept_offer"
  | "decline_offer"
  | "withdraw_offer"
  | "sell_premises"
  | "close_business"
  | "buy_shares"
  | "sell_shares";

export interface Move extends Action {
  command: { type: MoveType };
  choices?: {
    sector?: string[];
    square?: number[];
    offer?: number[];
    symbol?: string[];
    amount?: Range;
    quantity?: Range;
  };
  preview?: {
    consumption?: number;
    networks?: Record<string, [businesses: number, consumption: number]>;
    shops?: Record<string, number>;
  };
}

export interface Headline {
  symbol: string;
  story: string;
  percent: number;
}

export interface MarketHistory {
  tick: number;
  companies: Record<string, { name: string; sector: string }>;
  prices: Record<string, number[]>;
  headlines: (Headline & { tick: number })[];
}

export function isWhite(roll: Roll): boolean {
  return roll.dice.length === 2;
}

export function totalOf(roll: Roll): number {
  return roll.dice.reduce((sum, face) => sum + face);
}

export function moveOf(hand: Hand, type: MoveType): Move | undefined {
  return hand.actions.find((action): action is Move => action.command.type === type);
}

export function playerOf(view: Town, seat: Seat): Player {
  return view.players[seat] as Player;
}

/** Premises with the figures that the board gives them; `worth` is that of the business. */
export function premisesOf({ premises, board }: Town, square: number) {
  const here = premises[square] as Premises;
  return {
    ...here,
    rent: board.rent[square] ?? 0,
    resale: board.resale[square] ?? 0,
    worth: board.business_worth[here.business?.level ?? 0] ?? 0,
  };
}

export function seatsInPlay(view: Town): Seat[] {
  return Object.keys(view.players)
    .map(Number)
    .filter((seat) => !playerOf(view, seat).bankrupt);
}

export function squaresWhere(view: Town, test: (premises: Premises) => boolean): number[] {
  return Object.entries(view.premises)
    .filter(([, premises]) => test(premises))
    .map(([square]) => Number(square));
}

export function shopsOf(view: Town, seat: Seat, sector?: string): number[] {
  return squaresWhere(
    view,
    ({ business }) => business?.operator === seat && (!sector || business.sector === sector),
  );
}
