/** What a folder in src/games gives the shell. docs/screens.md walks through it. */
import type { ComponentChildren, ComponentType } from "preact";
import type { Command, GameEvent, Hand, Quotes, Seat, View } from "../net/protocol";
import type { Sound } from "./sound";

/** The default export of `card.tsx`: what the home page needs, without the game itself. */
export interface GameCard {
  seats: [fewest: number, most: number];
  /** Labelled by the messages `option.KEY`, and `option.KEY.value` with `{value}`. */
  options: GameOption[];
  /** A drawing, in an SVG of ratio 2:1. */
  Art: ComponentType;
}

export interface GameOption {
  key: string;
  values: number[];
  initial: number;
  /** The value when everyone plays on one computer; the option is then not offered. */
  onOneDevice?: number;
}

/** The default export of `game.tsx`. */
export interface Game<V extends View = View, E extends GameEvent = GameEvent, H = Hand> {
  currency: string;
  /** The board, in a box of 60 × 40 rem. The shell draws the players and the story beside it. */
  Stage(props: Scene<V, E>): ComponentChildren;
  /** One seat's controls, in a column from 18 to 30 rem wide. */
  Controller(props: Controls<V, H>): ComponentChildren;
  /** How an event is told. `view` is the scene just before it, `after` that of its whole move. */
  cue(event: E, view: V, after: V): Cue | undefined;
  /** The scene once this event has happened, so that pawns and cash move in order. */
  step(view: V, event: E, after: V): V;
  /** "Round 3 of 20". */
  progress(view: V): string;
  standing(view: V, seat: Seat, quotes?: Quotes): Standing;
  /** The id of the manual's section that applies now. */
  manualSection(view: V): string;
  /** Whether others must look away before this seat's controls show on a shared computer. */
  isSecret?(view: V, hand: H): boolean;
  /** Who should answer now without holding the game up, such as a seller with an offer. */
  mustAct?(view: V): Seat | undefined;
}

/** The default export of `manual.tsx`: called on each render, so that it can use `t`. */
export type Manual = () => { id: string; title: string; body: ComponentChildren }[];

/** The game as far as it has been played out on this screen. */
export interface Scene<V extends View = View, E extends GameEvent = GameEvent> {
  /** Includes the effect of the event of `beat`. */
  view: V;
  beat?: Beat<V, E>;
  /** The last beats, oldest first, the skipped ones and the current one too. A snapshot empties it. */
  recent: Beat<V, E>[];
}

/** The event on show. */
export interface Beat<V extends View = View, E extends GameEvent = GameEvent> {
  /** Rises with each event: as a `key`, it restarts an animation. */
  id: number;
  event: E;
  before: V;
  /** Its time on show, shorter than its cue's in a backlog. The stage has it as `--beat`. */
  ms: number;
}

export interface Cue {
  /** One plain sentence for the story and for screen readers. */
  text?: ComponentChildren;
  ms?: number;
  sound?: Sound;
}

export interface Controls<V extends View = View, H = Hand> {
  /** The latest view, which may be ahead of the scene. */
  view: V;
  seat: Seat;
  hand: H;
  /** Resolves to whether the move was accepted. The shell resends it, and tells of a refusal. */
  send(command: Command): Promise<boolean>;
}

export interface Standing {
  cash: number;
  /** What the ranking goes by. */
  fortune: number;
  /** Why the player no longer plays: "Bankrupt". */
  out?: string;
  /** A few words or icons beside the cash. */
  detail?: ComponentChildren;
}
