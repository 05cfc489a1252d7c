import type { PublicTable, Result, Seat } from "./protocol";

/**
 * A hall's table may go on to another game or currency, whose figures cannot be compared with the
 * others'. These are the groups that can, the largest first.
 */
export function comparable<T extends { table: Pick<PublicTable, "game">; currency?: string }>(
  tables: T[],
): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const one of tables) {
    const kind = `${one.table.game} ${one.currency}`;
    const group = groups.get(kind);
    if (group) group.push(one);
    else groups.set(kind, [one]);
  }
  return [...groups.values()].sort((a, b) => b.length - a.length);
}

/**
 * Players of any number of tables, best first. Equals share a place, and whoever is out comes last.
 * After them come those whose score is hidden, who have no place.
 */
export function rankTogether<T extends { score?: number; isOut: boolean }>(
  players: T[],
): (T & { place?: number })[] {
  const known = players.filter(({ score }) => score !== undefined);
  const order = (a: T, b: T) =>
    Number(a.isOut) - Number(b.isOut) || Number(b.score) - Number(a.score);
  const ranked = [...known].sort(order).map((player) => ({
    ...player,
    place: 1 + known.filter((other) => order(other, player) < 0).length,
  }));
  return [...ranked, ...players.filter(({ score }) => score === undefined)];
}

/** The parts of a final score, unless its only part would just repeat it. */
export function partsOf({ breakdown }: Result, seat: Seat): [part: string, amount: number][] {
  const parts = Object.entries(breakdown[seat] ?? {});
  return parts.length === 1 && parts[0]?.[0] === "points" ? [] : parts;
}

/** A game that records no score as it goes leaves only the last, which draws no line. */
export function hasChart({ history }: Result): boolean {
  return Object.values(history).some((line) => line.length > 1);
}
