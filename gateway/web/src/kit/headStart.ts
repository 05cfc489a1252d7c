import type { Options } from "../core/protocol";
import type { Money } from "./numbers";

/** For a message: the table's head start, and whether any of `players` has it. */
export function headStartOf(options: Options, players: object, money: Money) {
  const seatsAhead = (options.head_start_seats ?? []) as number[];
  return {
    headStart: money(Number(options.head_start ?? 0)),
    isAhead: Boolean(options.head_start) && seatsAhead.some((seat) => seat in players),
  };
}
