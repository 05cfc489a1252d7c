import { useEffect, useState } from "preact/hooks";
import { get, type Quotes, useKept, useTable } from "tablee-kit";
import { HEADLINES_KEPT, TICKS_CHARTED } from "tablee-kit/market";
import type { Headline, MarketHistory } from "../wire";

const RETRY_MS = 3000;

/** The history is fetched when first wanted, and then extended by the quotes. */
interface Cache {
  latest?: { undoneAt?: number; quotes: Quotes; history: Promise<MarketHistory | undefined> };
  known?: MarketHistory;
}

const newCache = (): Cache => ({});

/** Undoing a brand or an upgrade changes its share's past prices, so an undo voids the cache. */
function validSince({ latest }: Cache, undoneAt?: number): Cache["latest"] {
  return latest?.undoneAt === undoneAt ? latest : undefined;
}

/** Prices can change within a tick, as a round ends or a brand grows. They replace that tick's. */
function extended(history: MarketHistory, { tick, prices, headlines }: Quotes): MarketHistory {
  if (tick < history.tick) return history;
  const end = tick === history.tick ? -1 : undefined;
  const past = (symbol: string) =>
    history.prices[symbol]?.slice(0, end).slice(1 - TICKS_CHARTED) ?? [];
  const older = history.headlines.filter((headline) => headline.tick < tick);
  const news = (headlines as Headline[]).map((headline) => ({ ...headline, tick }));
  return {
    ...history,
    tick,
    prices: Object.fromEntries(
      Object.entries(prices).map(([symbol, cents]) => [symbol, [...past(symbol), cents]]),
    ),
    headlines: [...older, ...news].slice(-HEADLINES_KEPT),
  };
}

function historyAt(cache: Cache, code: string, quotes: Quotes, undoneAt?: number) {
  const latest = validSince(cache, undoneAt);
  if (latest?.quotes === quotes) return latest.history;
  const fetched = () => get<MarketHistory>(`tables/${code}/market`).catch(() => undefined);
  const history =
    latest && [0, 1].includes(quotes.tick - latest.quotes.tick)
      ? latest.history.then((past) => (past ? extended(past, quotes) : fetched()))
      : fetched();
  if (!latest) cache.known = undefined;
  cache.latest = { undoneAt, quotes, history };
  void history.then((found) => {
    if (cache.latest?.history !== history) return;
    cache.known = found;
    if (!found) cache.latest = undefined;
  });
  return history;
}

/** Undefined until it has been fetched, which is tried again for as long as it fails. */
export function useMarketHistory(): MarketHistory | undefined {
  const { table, quotes, undoneAt } = useTable();
  const cache = useKept(newCache);
  const [history, setHistory] = useState(validSince(cache, undoneAt) && cache.known);
  const [failures, setFailures] = useState(0);
  useEffect(() => {
    if (!quotes) return;
    let isWanted = true;
    let retry: number | undefined;
    void historyAt(cache, table.code, quotes, undoneAt).then((found) => {
      if (!isWanted) return;
      if (found) setHistory(found);
      else retry = setTimeout(() => setFailures(failures + 1), RETRY_MS);
    });
    return () => {
      isWanted = false;
      clearTimeout(retry);
    };
  }, [undoneAt, quotes, failures]);
  return history;
}

/** The change over the time on record, as a fraction. */
export function trend(history: MarketHistory | undefined, symbol: string, cents: number): number {
  return cents / (history?.prices[symbol]?.[0] ?? cents) - 1;
}
