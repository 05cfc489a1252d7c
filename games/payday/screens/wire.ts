/** How the screens read the types that are generated from the rules'. */
import type { BySeat, Command, Merged, Seat } from "tablee-kit";
import type * as wire from "./wire.generated";
import type { CardId, PlayerView as Player, View } from "./wire.generated";

export type {
  CardId,
  Commission,
  Figures,
  Finances,
  Lottery,
  ManualFigures,
  MessageKey as Message,
  OpenAuction as Auction,
  Payslip,
  PileName as Pile,
  PlayerView as Player,
  Prospects,
  Reason,
  RollPurpose as Purpose,
  View,
} from "./wire.generated";

export type Hand = Omit<wire.Hand, "advice"> & { advice?: Merged<wire.Command> };
export type Square = View["calendar"][string];
export type Card = View["cards"][CardId];
export type Decision = View["pending"][string];

/** A throw that does not move the pawn. */
export type ToThrow =
  | { type: "roll"; purpose: "lottery" }
  | { type: "roll"; purpose: "commission" | "bill"; card: CardId };

/** The app tells the payments of an undo. */
export type Transfer = Merged<EventFrom<"transfer">> & { reason: wire.Reason };
type EventFrom<Type> = Extract<wire.Event, { type: Type }>;

/** Every roll is of one die, and has a purpose. */
type Roll = Omit<wire.Roll, "dice"> & { dice: [number]; purpose: wire.RollPurpose };

export type Event = Exclude<wire.Event, EventFrom<"transfer" | "roll">> | Transfer | Roll;
export type EventOf<Type> = Extract<Event, { type: Type }>;

/** What selling a card at payday means, beside its price. */
export type Parting = Pick<wire.SalePreview, "bills_back" | "spare" | "advised" | "forfeit">;

/** Two of the reasons apply only to a bet or an auction. */
type Obstacle<Type> = Type extends "gamble" | "auction"
  ? wire.BlockedReason
  : Exclude<wire.BlockedReason, "sealed_answer" | "solvent">;

type ActionType = wire.Action["command"]["type"];
export type Action<Type extends ActionType> = Extract<wire.Action, { command: { type: Type } }>;

export function offered<Type extends ActionType>(hand: Hand, type: Type): Action<Type>[] {
  return hand.actions.filter(({ command }) => command.type === type) as Action<Type>[];
}

/** The moves of a type that the seat is shown, but cannot make. */
export function blocked<Type extends ActionType>(hand: Hand, type: Type) {
  const moves = hand.blocked?.filter(({ command }) => command.type === type) ?? [];
  return moves as (Action<Type> & { reason: Obstacle<Type> })[];
}

/** The action that the rules advise, if it is of this type. */
export function advised<Type extends ActionType>(hand: Hand, type: Type) {
  if (hand.advice?.type !== type) return undefined;
  return offered(hand, type).find(({ command }) => (command as Command).card === hand.advice?.card);
}

export const isThrow = (decision?: Decision): decision is ToThrow =>
  decision?.type === "roll" && decision.purpose !== undefined;
export const throwers = ({ pending }: View) =>
  seatsOf(pending).filter((seat) => isThrow(pending[seat]));
export const seatsOf = (bySeat: BySeat<unknown>): Seat[] => Object.keys(bySeat).map(Number);
export const playerAt = (view: View, seat: Seat) => view.players[seat] as Player;
export const isInLastMonth = (view: View, seat: Seat) => playerAt(view, seat).month === view.months;
export const squareAt = (view: View, day: number) => view.calendar[day] as Square;
