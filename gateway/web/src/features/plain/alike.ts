import type { Seat, View } from "../../core/protocol";

/**
 * Whether two views differ only in other seats' entries, and in which of them have yet to answer.
 * `bySeat` names the fields that have an entry for each seat.
 */
export function isAlike(bySeat: string[], shown: View, latest: View, seat: Seat): boolean {
  const concerning = (view: View) =>
    Object.entries({ ...view, waiting_for: view.waiting_for.includes(seat) })
      .map(([name, value]) => [name, bySeat.includes(name) ? Object(value)[seat] : value])
      .filter(([, value]) => value !== undefined)
      .map((field) => JSON.stringify(field))
      .sort()
      .join();
  return concerning(shown) === concerning(latest);
}
