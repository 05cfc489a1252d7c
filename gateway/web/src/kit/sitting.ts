/** The one way from a table's state to a component. Every other hook about a table reads this. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameEvent, Player, Seat, View } from "../core/protocol";
import type { SittingState } from "../core/Sitting";
import type { Scene } from "../core/scene";
import type { Game } from "./game";
import { type Money, moneyIn } from "./numbers";
import { useSignal } from "./useSignal";

export const SittingContext = createContext<SittingState<Game>>(undefined as never);

export function useSitting(): SittingState<Game> {
  return useContext(SittingContext);
}

/** The part of `useSitting` that a game may read. */
export const useTable: () => Pick<
  SittingState,
  "table" | "presence" | "quotes" | "clockOffset" | "undoneAt"
> = useSitting;

/** The game as played out so far, for a controller that shows dice or cards in time with the TV. */
export function useScene<V extends View, E extends GameEvent>(): Scene<V, E> {
  return useSignal(useSitting().playback.scene) as Scene<V, E>;
}

export function usePlayer(seat: Seat): Player {
  return useSitting().table.seats.find((player) => player.seat === seat) as Player;
}

/**
 * An object that a game's components share until the game ends or the page leaves its table.
 * `make` must be the same function at every call. Changing the object redraws nothing.
 */
export function useKept<T extends object>(make: () => T): T {
  return useSitting().keep(make);
}

/** Writes amounts in the table's currency. */
export function useMoney(): Money {
  return moneyIn(useSitting().currency);
}

/** Whether a game is on show. It still is while its last move plays out, after it has ended. */
export function useIsPlaying(): boolean {
  const { seed_hash, result } = useScene().view;
  return Boolean(seed_hash) && !result;
}
