import { useEffect, useState } from "preact/hooks";
import { get, type Quotes, useTable } from "../../../kit";
import type { Headline, MarketHistory } from "../wire";

const KEPT_TICKS = 120;
const KEPT_HEADLINES = 20;

/** One history a page, fetched when first wanted and then fed by the quotes. */
let latest: { game: string; tick: number; history: Promise<MarketHistory | undefined> } | undefined;
let known: MarketHistory | undefined;

function extended(history: MarketHistory, { tick, prices, headlines }: Quotes): MarketHistory {
  if (tick <= history.tick) return history;
  const past = (symbol: string) => history.prices[symbol]?.slice(1 - KEPT_TICKS) ?? [];
  const news = (headlines as Headline[]).map((headline) => ({ ...headline, tick }));
  return {
    ...history,
    tick,
    prices: Object.fromEntries(
      Object.entries(prices).map(([symbol, cents]) => [symbol, [...past(symbol), cents]]),
    ),
    headlines: [...history.headlines, ...news].slice(-KEPT_HEADLINES),
  };
}

function historyAt(code: string, game: string, quotes: Quotes) {
  if (latest?.game === game && latest.tick === quotes.tick) return latest.history;
  // Without a history the screens go on from the quotes alone, and the next tick tries again.
  const fetched = () => get<MarketHistory>(`tables/${code}/market`).catch(() => undefined);
  const history =
    latest?.game === game && latest.tick + 1 === quotes.tick
      ? latest.history.then((past) => (past ? extended(past, quotes) : fetched()))
      : fetched();
  latest = { game, tick: quotes.tick, history };
  return history;
}

export function useMarketHistory(): MarketHistory | undefined {
  const { table, quotes } = useTable();
  const game = `${table.code}/${table.games}`;
  const [history, setHistory] = useState(latest?.game === game ? known : undefined);
  useEffect(() => {
    if (!quotes) return;
    void historyAt(table.code, game, quotes).then((found) => {
      known = found ?? known;
      if (found) setHistory(found);
    });
  }, [game, quotes]);
  return history;
}

export function companyName(symbol: string): string {
  return known?.companies[symbol]?.name ?? symbol;
}

/** The change over the time on record, as a fraction. */
export function trend(history: MarketHistory | undefined, symbol: string, cents: number): number {
  return cents / (history?.prices[symbol]?.[0] ?? cents) - 1;
}
