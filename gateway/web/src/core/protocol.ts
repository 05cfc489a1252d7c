/** The wire's types are generated from the server's. Here is only how the client looks at them. */
import type * as wire from "./wire.generated";

export type {
  Account,
  Action,
  AnyCommand as Command,
  AnyOptions as Options,
  BlockedAction,
  BotLevel,
  ClientFrame,
  CommonEvent,
  Declaration,
  Event as GameEvent,
  Hand,
  Headline,
  Hint,
  HintFrame,
  MarketHistory,
  OptionValue,
  OwnAddress as Address,
  Pace,
  PublicTable,
  ReactionKind,
  Result,
  Roll,
  Rulebook,
  Seat,
  SeatedPlayer as Player,
  Setup,
  StoryEntry,
  StoryPage,
  TableCommand,
  Tour as TableTour,
  Transfer,
  Undone,
  Update,
  You,
} from "./wire.generated";

export type BySeat<T> = Record<string, T>;

/** The app shows whose turn it is, in a game that says so. */
export type View = wire.View & { turn?: wire.Seat };

/** `step` is 1 if it is left out. */
export type Range = Omit<wire.Range, "step"> & Partial<wire.Range>;

/** This client's ids are strings. */
export type ErrorFrame = wire.ErrorFrame & { id?: string };

/** The client looks at a snapshot's view only once a game has begun. */
export type ServerFrame =
  | Exclude<wire.ServerFrame, wire.SnapshotFrame | wire.ErrorFrame>
  | ErrorFrame
  | (Omit<wire.SnapshotFrame, "view"> & { view: View });

export type Quotes = Omit<wire.QuotesFrame, "type">;
export type Presence = Omit<wire.PresenceFrame, "type">;
export type Reaction = Omit<wire.ReactionFrame, "type">;

/** With one game's finances and events. */
export interface Forecast<Finances = unknown, E extends wire.Event = wire.Event>
  extends wire.Forecast {
  refusal?: undefined;
  events: E[];
  before: Finances;
  after: Finances;
  if_accepted?: Preview<Finances, E>;
}

export type Preview<Finances = unknown, E extends wire.Event = wire.Event> =
  Forecast<Finances, E> | wire.Refusing;

type AnyKey<Union> = Union extends unknown ? keyof Union : never;

/** What the members of a union that have this field hold in it. */
export type FieldOf<Union, Key> = Union extends unknown
  ? Exclude<Union[Key & keyof Union], undefined>
  : never;

/** A union as one object, in which a field that only some members have is optional. */
export type Merged<Union> = Pick<Union, keyof Union> & {
  [Key in Exclude<AnyKey<Union>, keyof Union>]?: FieldOf<Union, Key>;
};
