import { GraduationCap, X } from "lucide";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { GameEvent, Seat } from "../../core/protocol";
import { awaited } from "../../core/seats";
import { Signal } from "../../core/signal";
import { Button } from "../../kit/Button";
import type { Guide } from "../../kit/guide";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { PlayerName, Token } from "../../kit/Player";
import { useMoney, useScene, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { useHappenings } from "../story/useHappenings";
import { keepNotebook, newNotebook, notebookOf, type Lesson as Owed, unread } from "./lessons";
import { useGuide } from "./useGuide";
import "./lesson.css";

/** Set whenever a notebook is written in. */
const written = new Signal({});

/** The newest unread topic, once for each seat that has met it, and how to mark it as read. */
function useLesson(guide: Guide, told?: string): [Owed[], () => void] {
  const { table, view, mine, playback } = useSitting();
  const { entries, first, fetching } = useSignal(playback.chronicle.pages);
  const happenings = [...useHappenings()];
  useSignal(written);
  const idOf = (seat: Seat) => `${view.seed_hash.slice(0, 16)} ${seat}`;
  const topicOf = (event: GameEvent, seat: Seat) => guide.topicOf?.(event, seat, view);

  const strangers = table.seats.filter(
    ({ seat }) => mine.includes(seat) && !notebookOf(idOf(seat)),
  );
  useEffect(() => {
    if (strangers.length === 0 || fetching) return;
    if (first !== 0) return void playback.chronicle.fetchEarlier();
    for (const { seat, handovers } of strangers) {
      keepNotebook(idOf(seat), newNotebook(entries, seat, Boolean(handovers), topicOf));
    }
    written.set({});
  }, [strangers.length, first, fetching]);

  const owed = mine
    .flatMap((seat) => {
      const notebook = notebookOf(idOf(seat));
      return notebook ? unread(happenings, seat, notebook, topicOf) : [];
    })
    .sort((one, other) => one.age - other.age);
  const shown = owed.filter(({ topic }) => topic === owed[0]?.topic);
  const markRead = (lessons: Owed[]) => {
    for (const { seat, topic } of lessons) {
      const { since = 0, read = [] } = notebookOf(idOf(seat)) ?? {};
      keepNotebook(idOf(seat), { since, read: [...read, topic] });
    }
    written.set({});
  };
  const seen = owed.filter(({ topic }) => topic === told);
  useLayoutEffect(() => {
    if (seen.length > 0) markRead(seen);
  });
  return [shown, () => markRead(shown)];
}

function Card({ guide, owed, onRead }: { guide: Guide; owed: Owed[]; onRead(): void }) {
  const { table, view, mine } = useSitting();
  const money = useMoney();
  const [{ topic, seat }] = owed as [Owed];
  const whom =
    owed.length > 1 ? (
      owed.map((one) => <Token key={one.seat} seat={one.seat} />)
    ) : (
      <PlayerName seat={seat} />
    );
  return (
    <div class="lesson paper" data-topic={topic}>
      <p>
        {mine.length > 1 ? [whom, " ·"] : <Icon of={GraduationCap} />}{" "}
        {guide.rule?.(topic, view, table.options, money)}
      </p>
      <Button kind="quiet" icon={X} label={t("tour.understood")} onClick={onRead} />
    </div>
  );
}

export interface Props {
  /** By default a card that keeps away while its reader is asked something. */
  as?: "card" | "dot";
  /** A rule that a hint is telling, which thus counts as read. */
  told?: string;
}

function Unread({ guide, as, told }: Props & { guide: Guide }) {
  const { game, mine } = useSitting();
  const asked = awaited(game, useScene().view);
  const [owed, markRead] = useLesson(guide, told);
  if (as === "dot") return owed.length > 0 ? <i class="lesson-dot" /> : null;
  const card = owed.length > 0 && <Card {...{ guide, owed }} onRead={markRead} />;
  const hasTime = as === "card" || !mine.some((seat) => asked.includes(seat));
  // On a shared device somebody may always be asked, so there a lesson takes any room that is left.
  return (
    <div class="lessons" aria-live="polite">
      {hasTime ? card : card && mine.length > 1 && <div data-spare="help">{card}</div>}
    </div>
  );
}

/** Tells a rule, the first time that it touches a player of this device. */
export default function Lesson(props: Props) {
  const guide = useGuide();
  return guide?.topicOf ? <Unread guide={guide} {...props} /> : null;
}
