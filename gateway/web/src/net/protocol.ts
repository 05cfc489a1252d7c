/** The shapes of docs/protocol.md, and the part of a view that every game shares. */

export type Seat = number;
export type Account = Seat | "bank" | "pot";
export type BySeat<T> = Record<string, T>;
export type Options = Record<string, number>;
export type BotLevel = "easy" | "hard";

export interface Player {
  seat: Seat;
  name: string;
  colour: number;
  bot: boolean;
  level?: BotLevel;
  stand_in?: boolean;
  /** Gone since the game ended, and listed for its podium only. */
  left?: boolean;
}

export interface Table {
  code: string;
  game: string;
  options: Options;
  status: "lobby" | "playing" | "finished";
  min_seats: number;
  max_seats: number;
  games: number;
  hosts: Seat[];
  seats: Player[];
}

export interface Result {
  winners: Seat[];
  scores: BySeat<number>;
  reason: string;
  ranking: Seat[];
  places: BySeat<number>;
  breakdown: BySeat<Record<string, number>>;
  history: BySeat<number[]>;
  awards: { award: string; seats: Seat[]; amount: number }[];
}

export interface View {
  seed_hash: string;
  turn?: Seat;
  waiting_for: Seat[];
  deadline?: number;
  deadline_for?: Seat[];
  paused?: true;
  last_round?: true;
  scoring?: true;
  result?: Result;
}

export interface GameEvent {
  type: string;
}

export interface Transfer {
  type: "transfer";
  from: Account;
  to: Account;
  amount: number;
  reason: string;
}

export interface Roll {
  type: "roll";
  seat: Seat;
  dice: number[];
  purpose?: string;
}

/** The events that the shell tells, when the game's `cue` does not. */
export type CommonEvent =
  | { type: "turn_began" | "timed_out"; seat: Seat }
  | { type: "paused" | "resumed" | "last_round" | "game_over" };

export interface Command {
  type: string;
  [field: string]: unknown;
}

export interface Range {
  min: number;
  max: number;
  step?: number;
}

export interface Action {
  command: Command;
  cost?: number;
  choices?: Record<string, Range | (string | number)[]>;
  /** Figures that show the consequence; each game describes its own. */
  preview?: unknown;
}

/** What one seat may do, and whatever else only it may see. */
export interface Hand {
  actions: Action[];
}

export interface You {
  host: boolean;
  seats: BySeat<Hand>;
  moves?: BySeat<{ code: string; expires_at: number }>;
}

export interface Quotes {
  tick: number;
  next_in_ms: number;
  closed: boolean;
  prices: Record<string, number>;
  headlines: unknown[];
}

export interface Presence {
  seats: Seat[];
  away: Seat[];
}

export interface Update {
  version: number;
  events: GameEvent[];
  patch: object;
}

export type TableCommand =
  | { type: "start" | "shuffle" | "pause" | "resume" | "last_round" }
  | { type: "add_bot"; level: BotLevel }
  | { type: "reorder"; seats: Seat[] }
  | { type: "kick" | "stand_in" | "take_back" | "move_seat"; seat: Seat }
  | { type: "rematch"; game?: string; options?: Options };

export type ServerFrame =
  | { type: "snapshot"; version: number; now: number; table: Table; view: View; you: You }
  | ({ type: "update"; table?: Table; you?: You } & Update)
  | { type: "ack"; id: string; version: number }
  | { type: "error"; id?: string; code: string; reason?: "removed" | "moved"; seat?: Seat }
  | ({ type: "quotes" } & Quotes)
  | ({ type: "presence" } & Presence)
  | { type: "pong" };
