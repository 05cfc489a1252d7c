import type { Seat, View } from "../../core/protocol";

/** Whose turn it is, and until when, matters only to a seat that the game waits for. */
function withoutOthersTurns(view: View, seat: Seat) {
  const { waiting_for, deadline_for: _, turn, deadline, ...rest } = view;
  return waiting_for.includes(seat) ? { ...rest, waiting_for: [seat], turn, deadline } : rest;
}

/**
 * Whether two views differ only in other seats' entries, and in which of them the game waits for.
 * `bySeat` names the fields that have an entry for each seat.
 */
export function isAlike(bySeat: string[], shown: View, latest: View, seat: Seat): boolean {
  const concerning = (view: View) =>
    Object.entries(withoutOthersTurns(view, seat))
      .map(([name, value]) => [name, bySeat.includes(name) ? Object(value)[seat] : value])
      .filter(([, value]) => value !== undefined)
      .map((field) => JSON.stringify(field))
      .sort()
      .join();
  return concerning(shown) === concerning(latest);
}
