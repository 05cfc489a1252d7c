/** How a game explains itself to newcomers. docs/screens.md walks through it. */
import type { ComponentChildren } from "preact";
import type { GameEvent, Hint, Options, Seat, View } from "../core/protocol";
import type { Scene } from "../core/scene";
import type { Money } from "./numbers";

/** A game's tour and, with `topicOf` and `rule`, its lessons. */
export interface Guide<V extends View = View, E extends GameEvent = GameEvent> {
  /** Up to six steps, which share the tour's minute. Every screen must get the same number. */
  steps(view: V, options: Options, money: Money): TourStep[];
  /** The board, for a screen that has no stage. By default, the game's `Column`. */
  Map?(scene: Scene<V, E>): ComponentChildren;
  /** The rule that an event teaches a seat, if any. Read from `view` only what never changes. */
  topicOf?(event: E, seat: Seat, view: V): string | undefined;
  /** The rule that a hint rests on, if any. */
  ruleBehind?(hint: Hint, seat: Seat, view: V): string | undefined;
  /** A rule in a sentence or two, in the manual's words. */
  rule?(id: string, view: V, options: Options, money: Money): ComponentChildren;
}

export interface TourStep {
  title: string;
  /** About twenty words, which a child reads in the time that a step has. */
  text: ComponentChildren;
  /** A selector for the parts of the stage, or of the map, that are lit. */
  pointsAt?: string;
  /** Sized in em. */
  picture?: ComponentChildren;
}
