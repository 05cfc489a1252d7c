/** A player's money over a whole game, added up from its story. */
import { fetchStory, Refusal } from "./api";
import type { GameEvent, Seat, StoryEntry, Transfer } from "./protocol";
import { isTransfer } from "./transfers";
import { isUndone } from "./undoing";

export interface Story {
  /** Oldest first. */
  entries: StoryEntry[];
  /** It lacks its start, because the game began under a release that kept none. */
  isPartial: boolean;
}

/** The story of a table's game, up to a version. It is refused as `stale` once another has begun. */
export async function fetchWholeStory(code: string, game: number, version: number): Promise<Story> {
  const entries: StoryEntry[] = [];
  for (let before: number | undefined; ; ) {
    const page = await fetchStory(code, before);
    if (page.game !== game) throw new Refusal("stale");
    entries.unshift(...page.entries.filter((entry) => entry.version <= version));
    if (page.first === 0) return { entries, isPartial: page.partial ?? false };
    before = page.first;
  }
}

export interface Line {
  version: number;
  payment: Transfer;
  /** Every event of the same move. */
  move: GameEvent[];
  /** The heading that it comes under, such as "Round 3". */
  chapter?: string;
  /** Negative if the player paid. */
  gain: number;
  /** The cash that it left. */
  balance: number;
}

/** Amounts by the reason of their payments. All are positive. */
export type Totals = Map<string, number>;

export interface CashFlow {
  opening: number;
  income: Totals;
  spending: Totals;
  closing: number;
}

export interface CashAccount extends CashFlow {
  /** Oldest first. */
  lines: Line[];
}

export function sum(amounts: Iterable<number>): number {
  return [...amounts].reduce((total, amount) => total + amount, 0);
}

export function addTo(totals: Totals, reason: string, amount: number): void {
  totals.set(reason, (totals.get(reason) ?? 0) + amount);
}

/** A move that was taken back goes, and so does its refund, which would count as income. */
function withoutUndone(entries: StoryEntry[]): StoryEntry[] {
  const undos = entries.flatMap(({ events }) => events.filter(isUndone));
  const undone = new Set(undos.map(({ version }) => version));
  return entries.filter(({ version, events }) => !undone.has(version) && !events.some(isUndone));
}

/**
 * A heading that opens for everyone: "Round 3". Where players advance separately, it is instead the
 * one that closes on a seat's statement, whose later payments come under the game's `progress`.
 */
export type Chapter = string | { closes: string; seat: Seat };

export interface Chapters {
  of(event: GameEvent): Chapter | undefined;
  /** The one that no event has opened or closed. */
  current: string;
}

/** `closing` is the seat's cash after the last entry. The opening cash is counted back from it. */
export function accountOf(
  seat: Seat,
  closing: number,
  entries: StoryEntry[],
  chapters?: Chapters,
): CashAccount {
  const account: CashAccount = {
    opening: closing,
    income: new Map(),
    spending: new Map(),
    closing,
    lines: [],
  };
  let chapter: string | undefined;
  const close = (heading?: string) => {
    if (heading) for (const line of account.lines) line.chapter ??= heading;
  };
  for (const { version, events: move } of withoutUndone(entries)) {
    for (const payment of move) {
      const marked = chapters?.of(payment);
      if (typeof marked === "string") chapter = marked;
      else if (marked?.seat === seat) close(marked.closes);
      if (!isTransfer(payment) || (payment.from === seat) === (payment.to === seat)) continue;
      const gain = payment.to === seat ? payment.amount : -payment.amount;
      addTo(gain > 0 ? account.income : account.spending, payment.reason, payment.amount);
      account.lines.push({ version, payment, move, chapter, gain, balance: 0 });
    }
  }
  if (chapter === undefined) close(chapters?.current);
  for (const line of [...account.lines].reverse()) {
    line.balance = account.opening;
    account.opening -= line.gain;
  }
  return account;
}
