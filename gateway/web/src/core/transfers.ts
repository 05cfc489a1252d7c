import type { GameEvent, Transfer } from "./protocol";

/** A payment is known by its fields, since a game may give its own kinds of payment a `type`. */
export function isTransfer(event?: GameEvent): event is Transfer {
  const { from, to, amount, reason } = (event ?? {}) as Partial<Transfer>;
  return [from, to, amount, reason].every((field) => field !== undefined);
}
