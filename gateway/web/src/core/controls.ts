/** What a seat's controls show and send. It all comes from one version of the table. */
import type { Move } from "./Playback";
import type { Command, Hand, Seat, View } from "./protocol";
import type { SittingState } from "./Sitting";

/** What a game may say of its controls while the scene is behind the server. */
export interface Pacing<V extends View = View> {
  /**
   * The controls get the latest view and hand, so that a player can trade while others' moves play
   * out. They must then hold back each question themselves, until the scene has come to it.
   */
  runsAhead?: boolean;
  /** Whether `seat` would decide the same on both views, as when only others have answered. */
  isAlike?(shown: V, latest: V, seat: Seat): boolean;
}

export interface Controls<V extends View = View, H = Hand> {
  /** As the last move that has been played out left it, unless the game `runsAhead`. */
  view: V;
  seat: Seat;
  /** Of the same version as `view`. */
  hand: H;
  /** Several people use this screen, so a secret that was once entered must not be shown again. */
  shared: boolean;
  /** The table has moved on, and `send` sends nothing until the scene has caught up. */
  isOutdated: boolean;
  /** Resolves to whether the move was accepted. The app resends it, and tells of a refusal. */
  send(command: Command): Promise<boolean>;
}

export type Decision = Pick<Controls, "seat" | "view" | "hand">;

export function isSameDecision(game: Pacing, earlier: Decision, later: Decision): boolean {
  const isSame = (part: "view" | "hand") =>
    earlier[part] === later[part] || JSON.stringify(earlier[part]) === JSON.stringify(later[part]);
  return (
    isSame("hand") && (isSame("view") || !!game.isAlike?.(earlier.view, later.view, later.seat))
  );
}

type Latest = Pick<SittingState<Pacing>, "game" | "version" | "view" | "you" | "mine" | "move">;

/** Nothing, if this device does not hold the seat. `played` is the playback's. */
export function controlsOf(latest: Latest, played: Move, seat: Seat): Controls | undefined {
  const { version, view, you } = latest.game.runsAhead ? latest : played;
  const hand = you?.seats[seat];
  const latestHand = latest.you.seats[seat];
  if (!hand || !latestHand) return undefined;
  // The server would take a late tap from a seat that has not acted since, whatever else has changed.
  const isOutdated = !isSameDecision(
    latest.game,
    { seat, view, hand },
    { seat, view: latest.view, hand: latestHand },
  );
  return {
    ...{ view, seat, hand, isOutdated },
    shared: latest.mine.length > 1,
    send: async (command) => !isOutdated && latest.move(seat, command, version),
  };
}
