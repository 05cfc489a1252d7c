/** How the screens read the types that are generated from the rules'. */
import type { Controls, FieldOf, Forecast, Hand, Merged, Roll, Scene, Seat } from "tablee-kit";
import type * as wire from "./wire.generated";
import type { Offer, Player, Premises, View as Town } from "./wire.generated";

export type { Headline, MarketHistory } from "tablee-kit";
export type {
  Business,
  CardDrawn as Drawn,
  Jump,
  ManualFigures,
  Offer,
  Player,
  Premises,
  Terms,
  View as Town,
} from "./wire.generated";

export type Deck = Exclude<wire.MoneySquare, "salary">;

/** A payment says what it is for. */
export type Payment = Merged<Extract<wire.Event, { type: "transfer" }>>;
export type OfferEvent = Extract<wire.Event, { terms: Offer }>;
export type MarketNews = wire.Jumped | wire.ClosingBell;
export type TownEvent =
  | Exclude<wire.Event, { type: "transfer" | "roll" }>
  | Merged<Extract<wire.Event, { type: "roll" }>>
  | Payment;

export type TownHand = Omit<wire.Hand, "advice"> & { advice?: Merged<wire.Command> };
export type Finances = wire.Finances & { rescue?: Sale };

export type TownScene = Scene<Town, TownEvent>;
export type TownControls = Controls<Town, TownHand>;
export type TownForecast = Forecast<Finances, TownEvent>;

/** What gets a player out of an overdraft. */
export type Sale =
  | wire.SellPremisesCommand
  | wire.CloseBusinessCommand
  | wire.SellSharesCommand
  | wire.AcceptOfferCommand;

/** Resigning is left out, since the app's menu offers it. */
export type MoveType = Exclude<wire.Action["command"]["type"], "resign">;

/** An action of any type, allowed or blocked. */
export interface Move extends Pick<Merged<wire.Action | wire.BlockedAction>, "cost" | "reason"> {
  command: Merged<Extract<wire.Action["command"], { type: MoveType }>>;
  choices?: Merged<FieldOf<wire.Action, "choices">>;
  preview?: Merged<FieldOf<wire.Action, "preview">>;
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

export function blockedOf(hand: Hand, type: MoveType): Move | undefined {
  return (hand.blocked as Move[] | undefined)?.find((action) => action.command.type === type);
}

/** The moves of one type, allowed or not, that answer one offer. */
export function movesAbout({ actions, blocked = [] }: Hand, type: MoveType, offer: number): Move[] {
  const moves = [...actions, ...blocked] as Move[];
  return moves.filter(({ command }) => command.type === type && command.offer === offer);
}

export function playerOf(view: Town, seat: Seat): Player {
  return view.players[seat] as Player;
}

export function premisesOf(view: Town, square: number): Premises {
  return view.premises[square] as Premises;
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

/** What a stop on a square costs this seat. */
export function tollAt(view: Town, square: number, seat: Seat): number {
  if (view.board.services.includes(square)) return view.terms.service;
  const shop = view.premises[square]?.business;
  return shop && shop.operator !== seat ? shop.consumption : 0;
}

/** The name that its operator gave to the brand of the shop on a square. */
export function shopBrandName(view: Town, square: number): string | undefined {
  const shop = view.premises[square]?.business;
  if (!shop?.branded) return undefined;
  return view.brand_names[playerOf(view, shop.operator).brands[shop.sector] ?? ""];
}

/** What a shop or premises count for in a fortune. */
export function worthOf(view: Town, kind: Offer["kind"], square: number): number {
  const { price, business } = premisesOf(view, square);
  return kind === "business" ? (view.board.business_worth[business?.level ?? 0] ?? 1) : price;
}

/** Whether a house rule makes the market part of every round. */
export function isMarketLively({ terms }: Town): boolean {
  return terms.tips || terms.trade_any_time || terms.dividend_percent > 0;
}
