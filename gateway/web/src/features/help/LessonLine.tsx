import { GraduationCap, X } from "lucide";
import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { Button } from "../../kit/Button";
import type { Guide } from "../../kit/guide";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { PlayerName, Token } from "../../kit/Player";
import { useMoney, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { useHappenings } from "../story/useHappenings";
import { keepNotebook, type Lesson, newNotebook, notebookOf, unread } from "./lessons";
import { useGuide } from "./useGuide";
import "./tour.css";

const READING_MS = 6000;

/** The newest unread topic, once for each seat that has met it, and how to mark it as read. */
function useLesson(guide: Guide): [Lesson[], () => void] {
  const { table, view, mine, playback } = useSitting();
  const { entries, first, fetching } = useSignal(playback.chronicle.pages);
  const happenings = [...useHappenings()];
  const [, redraw] = useState({});
  const idOf = (seat: Seat) => `${view.seed_hash.slice(0, 16)} ${seat}`;
  const topicOf = (event: Parameters<Guide["topicOf"]>[0], seat: Seat) =>
    guide.topicOf(event, seat, view);

  const strangers = table.seats.filter(
    ({ seat }) => mine.includes(seat) && !notebookOf(idOf(seat)),
  );
  useEffect(() => {
    if (strangers.length === 0 || fetching) return;
    if (first !== 0) return void playback.chronicle.fetchEarlier();
    for (const { seat, handovers } of strangers) {
      keepNotebook(idOf(seat), newNotebook(entries, seat, Boolean(handovers), topicOf));
    }
    redraw({});
  }, [strangers.length, first, fetching]);

  const owed = mine
    .flatMap((seat) => {
      const notebook = notebookOf(idOf(seat));
      return notebook ? unread(happenings, seat, notebook, topicOf) : [];
    })
    .sort((one, other) => one.age - other.age);
  const shown = owed.filter(({ topic }) => topic === owed[0]?.topic);
  const markRead = () => {
    for (const { seat, topic } of shown) {
      const { since = 0, read = [] } = notebookOf(idOf(seat)) ?? {};
      keepNotebook(idOf(seat), { since, read: [...read, topic] });
    }
    redraw({});
  };
  return [shown, markRead];
}

/** A lesson counts as read at the first move after a while. Time alone would prove nothing. */
function useReadByPlayingOn(
  line: RefObject<HTMLElement | null>,
  topic: string,
  onRead: () => void,
) {
  const latest = useRef(onRead);
  latest.current = onRead;
  useEffect(() => {
    const box = line.current?.closest(".controls") as HTMLElement;
    const shownAt = Date.now();
    const check = ({ target }: Event) => {
      const button = (target as Element).closest("button");
      if (!button || button.closest("dialog, .lesson") || !line.current) return;
      const { top, height } = line.current.getBoundingClientRect();
      const isInSight = top + height / 4 >= box.getBoundingClientRect().top;
      if (isInSight && Date.now() - shownAt >= READING_MS) latest.current();
    };
    box.addEventListener("click", check);
    return () => box.removeEventListener("click", check);
  }, [topic]);
}

function UnreadLessons({
  guide,
  lessons,
  onRead,
}: {
  guide: Guide;
  lessons: Lesson[];
  onRead(): void;
}) {
  const { view, mine } = useSitting();
  const money = useMoney();
  const [{ topic, seat }] = lessons as [Lesson];
  const line = useRef<HTMLDivElement>(null);
  useReadByPlayingOn(line, topic, onRead);
  const whom =
    lessons.length > 1 ? (
      lessons.map((one) => <Token key={one.seat} seat={one.seat} />)
    ) : (
      <PlayerName seat={seat} />
    );
  return (
    <div ref={line} class="lesson paper" data-topic={topic}>
      <p>
        {mine.length > 1 ? [whom, " ·"] : <Icon of={GraduationCap} />}{" "}
        {guide.lesson(topic, view, money)}
      </p>
      <Button kind="quiet" icon={X} label={t("tour.understood")} onClick={onRead} />
    </div>
  );
}

function Owed({ guide }: { guide: Guide }) {
  const [lessons, markRead] = useLesson(guide);
  return (
    <div class="lessons" aria-live="polite">
      {lessons.length > 0 && <UnreadLessons {...{ guide, lessons }} onRead={markRead} />}
    </div>
  );
}

/** Says what something means, the first time that it happens to a player of this device. */
export default function LessonLine() {
  const guide = useGuide();
  return guide ? <Owed guide={guide} /> : null;
}
