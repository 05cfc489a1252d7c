import { useCallback } from "preact/hooks";
import { fetchStory } from "../../core/api";
import type { GameEvent, Seat, StoryEntry } from "../../core/protocol";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { sentenceOf } from "./sentences";

interface Props {
  seat: Seat;
  /** Versions, both included. */
  from: number;
  to: number;
}

/** One seat's events. They are fetched, because a live update does not say who made the move. */
async function fetchMoves(code: string, { seat, from, to }: Props): Promise<GameEvent[]> {
  let page = await fetchStory(code);
  let entries: StoryEntry[] = page.entries;
  while (page.first > 0 && (entries[0]?.version ?? 0) > from) {
    page = await fetchStory(code, page.first);
    entries = [...page.entries, ...entries];
  }
  return entries
    .filter((entry) => entry.seat === seat && entry.version >= from && entry.version <= to)
    .flatMap((entry) => entry.events);
}

/** The moves of one seat between two versions, in words, oldest first. */
export function StoryOf({ seat, from, to }: Props) {
  const sitting = useSitting();
  const { table, view } = sitting;
  const fetcher = useCallback(
    (code: string) => fetchMoves(code, { seat, from, to }),
    [seat, from, to],
  );
  return (
    <Loaded from={fetcher} of={table.code} meanwhile={<p class="soft">{t("books.fetching")}</p>}>
      {(events) => {
        const sentences = events.map((event) => sentenceOf(sitting, event, view)).filter(Boolean);
        if (sentences.length === 0) return <p class="soft">{t("books.nothing")}</p>;
        return (
          <ol class="story-list">
            {sentences.map((sentence, index) => (
              <li key={index}>{sentence}</li>
            ))}
          </ol>
        );
      }}
    </Loaded>
  );
}
