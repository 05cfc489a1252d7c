import type { Quotes } from "../../kit";
import type { Player } from "./wire";

export const purchaseCost = (quantity: number, cents: number) =>
  Math.ceil((quantity * cents) / 100);
export const saleValue = (quantity: number, cents: number) => Math.floor((quantity * cents) / 100);

/** Until the first quotes arrive, a holding counts for what it cost. */
export function holdingValue(player: Player, symbol: string, quotes?: Quotes): number {
  const cents = quotes?.prices[symbol];
  if (cents === undefined) return player.paid[symbol] ?? 0;
  return saleValue(player.shares[symbol] ?? 0, cents);
}

export function portfolioValue(player: Player, quotes?: Quotes): number {
  return Object.keys(player.shares).reduce(
    (sum, symbol) => sum + holdingValue(player, symbol, quotes),
    0,
  );
}

export function netWorth(player: Player, quotes?: Quotes): number {
  return player.cash + player.assets + portfolioValue(player, quotes);
}
