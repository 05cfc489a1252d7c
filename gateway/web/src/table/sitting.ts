import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Game } from "../kit/game";
import type { TableState, WayToSit } from "../net/Connection";
import type { Command, Player, Seat, Table, TableCommand, View } from "../net/protocol";
import type { Screen } from "../net/tickets";
import type { Playback } from "../play/Playback";

/** All that the shell's own parts know of the table that this device sits at. */
export interface Sitting extends TableState {
  screen: Screen;
  game: Game;
  playback: Playback;
  /** The seats that this device holds, in playing order. */
  mine: Seat[];
  /** Each resolves to whether it was accepted; a refusal is shown. */
  move(seat: Seat, command: Command): Promise<boolean>;
  manage(command: TableCommand): Promise<boolean>;
  /** Takes a seat by `POST …/seats` or `…/claims`. Rejects with a `Refusal`. */
  sit(how: WayToSit, fields: object): Promise<void>;
}

export const SittingAt = createContext<Sitting>(undefined as never);

export function useSitting(): Sitting {
  return useContext(SittingAt);
}

export function seated(table: Table): Player[] {
  return table.seats.filter((player) => !player.left);
}

/** The seats that owe something, the most pressing first. */
export function awaited(game: Game, view: View): Seat[] {
  const first = game.mustAct?.(view);
  return [...new Set([...(first === undefined ? [] : [first]), ...view.waiting_for])];
}
