import type { CommonEvent, GameEvent, View } from "./protocol";

/** How a game's events are played out on a screen, one after another. */

/** The game as far as it has been played out on this screen. */
export interface Scene<V extends View = View, E extends GameEvent = GameEvent> {
  /** Includes the effect of the event of `beat`. */
  view: V;
  beat?: Beat<V, E>;
  /**
   * The last beats, oldest first, the skipped ones and the current one too. A snapshot empties it,
   * and an undo takes out those of its move.
   */
  recent: Beat<V, E>[];
  /** A move that has opened a secret is being played out, and countdowns wait for it. */
  isRevealing?: boolean;
}

/** The event on show. */
export interface Beat<V extends View = View, E extends GameEvent = GameEvent> {
  /** Rises with each event: as a `key`, it restarts an animation. */
  id: number;
  /** That of the event's move. */
  version: number;
  event: E;
  before: V;
  /** Its time on show, shorter than its cue's in a backlog. The stage has it as `--beat`. */
  ms: number;
}

export interface Cue {
  ms?: number;
  sound?: Sound;
  /** If its move ends the turn: the time left to read it, before the next turn is announced. */
  restMs?: number;
}

/** One of the app's tunes, or the address of a recording. */
export type Sound = TuneName | URL;

export type TuneName =
  | "dice"
  | "step"
  | "pop"
  | "card"
  | "coins"
  | "pay"
  | "build"
  | "turn"
  | "undo"
  | "call"
  | "good"
  | "bad"
  | "fanfare";

/** The part of a game that plays its events out. */
export interface Director<V extends View = View, E extends GameEvent = GameEvent> {
  /** How an event is played out. `view` is the scene just before it, `after` that of its whole move. */
  cue(event: E, view: V, after: V): Cue | undefined;
  /** The scene once this event has happened, so that pawns and cash move in order. */
  step(view: V, event: E, after: V): V;
}

/** For the events that all games share, unless a game has a cue of its own. */
const COMMON_CUES: Record<CommonEvent["type"], Cue> = {
  turn_began: { sound: "turn" },
  timed_out: { ms: 900, sound: "bad" },
  undone: { ms: 1400, sound: "undo" },
  paused: { sound: "pop" },
  resumed: { sound: "pop" },
  last_round: { sound: "pop" },
  game_over: { ms: 900, sound: "fanfare" },
};

export function cueOf(game: Director, event: GameEvent, before: View, after: View): Cue {
  return game.cue(event, before, after) ?? COMMON_CUES[(event as CommonEvent).type] ?? {};
}
