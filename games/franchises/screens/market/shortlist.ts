/** Which few shares matter. Only public facts go into it, so the TV may show it. */
import type { Town } from "../wire";

export const brandsOf = (view: Town) =>
  Object.values(view.players).flatMap(({ brands }) => Object.values(brands));

export const heldIn = (view: Town) =>
  Object.values(view.players).flatMap(({ shares }) => Object.keys(shares));

export function greatestMovers(symbols: string[], change: (symbol: string) => number): string[] {
  return [...symbols].sort((a, b) => Math.abs(change(b)) - Math.abs(change(a)));
}
