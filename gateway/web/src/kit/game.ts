/** What a game's screens give the app. docs/screens.md walks through it. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Chapter } from "../core/accounts";
import type { Controls, Pacing } from "../core/controls";
import type {
  GameEvent,
  Hand,
  Hint,
  Options,
  Quotes,
  Seat,
  Transfer,
  View,
} from "../core/protocol";
import type { Director, Scene } from "../core/scene";
import type { Guide } from "./guide";
import type { Money } from "./numbers";

export type { Chapter, Controls };

/** Each part and member may be left out. The plain screens and the game's words then give it. */
export interface Parts {
  game: Partial<Game>;
  card: Partial<GameCard>;
  manual: Manual;
  hint: HintWords;
  guide: Guide;
}

/** The exports of `screens/main.js`. */
export interface Screens extends Partial<Parts> {
  /** Those that are fetched only when needed. */
  parts?: { [Name in keyof Parts]?: () => Promise<Parts[Name]> };
}

/** What the home page needs, without the game itself. `main.css` does not apply to it. */
export interface GameCard {
  /** A drawing, in an SVG of ratio 2:1. */
  Art: ComponentType;
  /** The option that sets the game's length, which is offered before the others. */
  length?: string;
  /** Options that have these values when everyone plays on one computer, and are then not offered. */
  onOneDevice?: Options;
  /** The key of a message that asks who begins. The lobby puts the player who is tapped first. */
  whoBegins?: string;
}

/** The board, the controls, and how events are told. */
export interface Game<V extends View = View, E extends GameEvent = GameEvent, H = Hand>
  extends Director<V, E>,
    Pacing<V> {
  /** The currency of a table that is older than the option `currency`. A game of points has none. */
  currency?: string;
  /** The board, in a box of 60 × 40 rem. The app draws the players and the story beside it. */
  Stage(props: Scene<V, E>): ComponentChildren;
  /** What the stage says, in a column. A spectator's phone shows it instead of a part of the stage. */
  Column?(props: Scene<V, E>): ComponentChildren;
  /**
   * One seat's controls, in a column from 12 to 30 rem wide. A question must fit in 21 × 33 rem once
   * all that it marks `data-spare` has given way. Only a `Scroller` may scroll inside it.
   */
  Controller(props: Controls<V, H>): ComponentChildren;
  /**
   * An event in one plain sentence, or nothing if it is not worth reading later. The story is stored
   * as events alone, so `view` is today's: read from it only what never changes, such as the board.
   */
  tell(event: E, view: V, money: Money): ComponentChildren;
  /**
   * What a payment was for, on the statement of `seat`, who paid or was paid: "Rent to Tom". The
   * app adds the amount. `move` holds every event of the same move; `view` is as for `tell`. By
   * default, it is the message `reason.REASON`.
   */
  explain?(payment: E & Transfer, seat: Seat, move: E[], view: V, money: Money): ComponentChildren;
  /** The paper that an event hands to a player, such as a payslip, shown whole in the books. */
  receipt?(event: E, view: V): Receipt | undefined;
  /** The heading that an event opens in the story and on statements, or the one that it closes. */
  chapter?(event: E, view: V): Chapter | undefined;
  /** Whether an event is no part of the turn. The last events keep only the newest of those. */
  isAside?(event: E, view: V): boolean;
  /** "Round 3 of 20". A phone gives its `seat`, for a game in which players advance separately. */
  progress(view: V, seat?: Seat): string;
  /** Once the host has called the end, whether this seat has reached it. By default, all have. */
  isInLastRound?(view: V, seat: Seat): boolean;
  standing(view: V, seat: Seat, quotes?: Quotes): Standing;
  /** The id of the manual's section that applies now. */
  manualSection(view: V): string;
  /** Whether others must look away before this seat's controls show on a shared computer. */
  isSecret?(view: V, hand: H): boolean;
  /** Who should answer now without holding the game up, such as a seller with an offer. */
  mustAct?(view: V): Seat | undefined;
}

/** The rules, in sections. It is called on each render, so that it can use `t`. */
export type Manual<V extends View = View, Figures = unknown> = (
  table: ManualTable<V>,
  /** The rulebook's, from the server. */
  figures: Figures,
) => { id: string; title: string; body: ComponentChildren }[];

export interface ManualTable<V extends View = View> {
  /** Every option: the table's own or, without a table, the rulebook's. */
  options: Options;
  /** With the figures of the game being played. Absent in a lobby, and without a table. */
  view?: V;
  /** Writes amounts in the currency of `options`. */
  money: Money;
}

/** Why the yellow button's move is advised. */
export type HintWords = (hint: Hint, money: Money) => ComponentChildren;

export interface Receipt {
  seat: Seat;
  /** Drawn on light ground, in a column from 12 to 45 rem wide. */
  body: ComponentChildren;
}

/** A game gives `points` or `cash`. With neither, as while scores are secret, no rank shows. */
export interface Standing {
  points?: number;
  cash?: number;
  /** What a game of money ranks by, if that is more than the cash. */
  fortune?: number;
  /** Why the player no longer plays: "Bankrupt". */
  out?: string;
  /** A few words or icons beside the figure. */
  detail?: ComponentChildren;
  /** A class for the player's row, by which the game can give `detail` more room. */
  rowClass?: string;
  /** What makes up the points, or the fortune beside the cash. A loan is a negative amount. */
  parts?: { label: string; amount: number }[];
}
