import { codeOf, pause } from "./api";
import type { GameEvent, StoryEntry, StoryPage } from "./protocol";
import { retryDelay } from "./retry";
import { Signal } from "./signal";
import { isUndone } from "./undoing";

/** A point in the story: after the first `events` events of the move `version`. */
export interface Bookmark {
  version: number;
  events: number;
}

export function endOf(version: number): Bookmark {
  return { version, events: Infinity };
}

export interface Pages {
  /** Oldest first, with none missing up to the latest move. */
  entries: StoryEntry[];
  /** The position of the first entry in the server's story. Unknown until a page has come. */
  first?: number;
  /** The story lacks its start, because the game began under a release that kept none. */
  partial?: boolean;
  fetching?: "under way" | "failing";
}

/** The public events of a game: the moves heard live, and before them the pages asked for so far. */
export class Chronicle {
  readonly pages: Signal<Pages>;
  /** The entries up to this version are fetched from the server, and later ones come live. */
  private seam = 0;
  private request?: object;

  /** Until `resumeAt` is called, `entries` are taken to be the whole story. */
  constructor(
    private readonly fetchPage: (before?: number) => Promise<StoryPage>,
    entries: StoryEntry[] = [],
  ) {
    this.pages = new Signal<Pages>({ entries, first: 0 });
  }

  add(entry: StoryEntry): void {
    if (entry.events.length > 0) this.amend({ entries: [...this.pages.value.entries, entry] });
  }

  /** Moves up to this version may have been missed, so what was known is fetched anew. */
  resumeAt(version: number): void {
    this.seam = version;
    this.pages.set({ entries: [] });
    void this.fetchEarlier();
  }

  /** Adds the page before the first entry, asking until it comes. */
  async fetchEarlier(): Promise<void> {
    const request = {};
    this.request = request;
    this.amend({ fetching: "under way" });
    for (let failures = 1; this.request === request; failures++) {
      const page = await this.fetchPage(this.pages.value.first).catch(codeOf);
      if (this.request !== request) return;
      if (typeof page !== "string") return this.prepend(page);
      this.amend({ fetching: "failing" });
      await pause(retryDelay(failures));
    }
  }

  close(): void {
    this.request = undefined;
  }

  private prepend({ entries, first, partial }: StoryPage): void {
    const earlier = entries.filter(({ version }) => version <= this.seam);
    this.pages.set({ entries: [...earlier, ...this.pages.value.entries], first, partial });
  }

  private amend(change: Partial<Pages>): void {
    this.pages.set({ ...this.pages.value, ...change });
  }
}

export interface Happening {
  key: string;
  version: number;
  event: GameEvent;
  /** Every event of the same move. */
  move: GameEvent[];
  /** Its player has since taken the move back. */
  wasUndone: boolean;
}

/** The events up to a bookmark, from the newest back. */
export function* backFrom(bookmark: Bookmark, entries: StoryEntry[]): Generator<Happening> {
  const undone = new Set<number>();
  for (let position = entries.length - 1; position >= 0; position--) {
    const { version, events } = entries[position] as StoryEntry;
    if (version > bookmark.version) continue;
    const shown = version === bookmark.version ? events.slice(0, bookmark.events) : events;
    for (const [index, event] of [...shown.entries()].reverse()) {
      if (isUndone(event)) undone.add(event.version);
      yield {
        key: `${version}.${index}`,
        version,
        event,
        move: events,
        wasUndone: undone.has(version),
      };
    }
  }
}
