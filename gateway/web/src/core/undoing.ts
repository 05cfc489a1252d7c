import type { GameEvent, Transfer, Undone } from "./protocol";

export function isUndone(event?: GameEvent): event is Undone {
  return event?.type === "undone";
}

/** Money that an undo sends back. */
export function isRefund(event: GameEvent): boolean {
  return event.type === "transfer" && (event as Transfer).reason === "undo";
}

/** The payments of the move that was undone, in the order in which they go back. */
export function paymentsOf({ events }: Undone): Transfer[] {
  return (events.filter(({ type }) => type === "transfer") as Transfer[]).reverse();
}
