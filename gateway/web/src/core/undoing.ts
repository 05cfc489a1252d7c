import type { GameEvent, Transfer, Undone } from "./protocol";
import { isTransfer } from "./transfers";

export function isUndone(event?: GameEvent): event is Undone {
  return event?.type === "undone";
}

/** Money that an undo sends back. */
export function isRefund(event: GameEvent): boolean {
  return isTransfer(event) && event.reason === "undo";
}

/** The payments of the move that was undone, in the order in which they go back. */
export function paymentsOf({ events }: Undone): Transfer[] {
  return events.filter(isTransfer).reverse();
}
