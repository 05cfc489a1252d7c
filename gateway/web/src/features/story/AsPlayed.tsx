import type { ComponentChildren } from "preact";
import { asPlayed } from "../../core/seats";
import { SittingContext, useSitting } from "../../kit/sitting";

interface Props {
  /** The version of a past move. By default, the latest. */
  at?: number;
  children: ComponentChildren;
}

/** Inside it, each seat has the name and the character that it had in the game. */
export function AsPlayed({ at, children }: Props) {
  const sitting = useSitting();
  const seats = sitting.table.seats.map((player) => asPlayed(player, at));
  const past = { ...sitting, table: { ...sitting.table, seats } };
  return <SittingContext.Provider value={past}>{children}</SittingContext.Provider>;
}
