/** The two lists that are read from the story, newest first: a player's statement, and the story itself. */
import { History } from "lucide";
import type { ComponentChildren } from "preact";
import type { Happening } from "../../core/Chronicle";
import type { GameEvent, Seat, Transfer } from "../../core/protocol";
import { isTransfer } from "../../core/transfers";
import { isUndone, paymentsOf } from "../../core/undoing";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { PlayerName } from "../../kit/Player";
import { showScrolling } from "../../kit/Scroller";
import { useMoney, useScene, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { AsPlayed } from "../story/AsPlayed";
import { explainer, sentenceOf } from "../story/sentences";
import { useHappenings } from "../story/useHappenings";

interface ListProps {
  /** Whose papers are shown. By default, everyone's. */
  seat?: Seat;
  lineFor(happening: Happening): ComponentChildren;
}

/** A row for each line and each paper, under the heading of its chapter. */
function useRows({ seat, lineFor }: ListProps): ComponentChildren[] {
  const { game } = useSitting();
  const { view } = useScene();
  const rows: ComponentChildren[] = [];
  let chapterStart = 0;
  for (const happening of useHappenings()) {
    const { key, version, event, wasUndone } = happening;
    const chapter = game.chapter?.(event, view);
    if (typeof chapter === "string") {
      const heading = (
        <li key={key} class="story-list-chapter">
          <h3>{chapter}</h3>
        </li>
      );
      if (rows.length > chapterStart) rows.splice(chapterStart, 0, heading);
      chapterStart = rows.length;
      continue;
    }
    const receipt = game.receipt?.(event, view);
    const isPaper = receipt && !wasUndone && receipt.seat === (seat ?? receipt.seat);
    const line = isPaper ? receipt.body : lineFor(happening);
    if (!line) continue;
    rows.push(
      <li key={key} class={isPaper ? "story-list-paper" : wasUndone ? "undone" : undefined}>
        <AsPlayed at={version}>{line}</AsPlayed>
      </li>,
    );
  }
  return rows;
}

/** What lies before the last row: more to fetch, or the start of the game. */
function Earlier() {
  const { chronicle } = useSitting().playback;
  const { first, partial, fetching } = useSignal(chronicle.pages);
  if (first === 0) return partial ? <p class="soft">{t("books.partial")}</p> : null;
  if (fetching === "failing") return <p role="status">{t("part.unreachable")}</p>;
  return (
    <Button icon={History} onClick={() => fetching || chronicle.fetchEarlier()}>
      {t(fetching ? "books.fetching" : "books.earlier")}
    </Button>
  );
}

/** What scrolls takes the focus, so that a keyboard or a remote can scroll it. */
function Scroll({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: as above
    <section ref={showScrolling} class="books-scroll" tabIndex={0} aria-label={label}>
      {children}
    </section>
  );
}

export function StorySoFar() {
  const sitting = useSitting();
  const { view } = useScene();
  const rows = useRows({ lineFor: ({ event }) => sentenceOf(sitting, event, view) });
  return (
    <>
      <Scroll label={t("books.story")}>
        <ol class="story-list">{rows}</ol>
      </Scroll>
      <Earlier />
    </>
  );
}

function isPaymentOf(seat: Seat, event: GameEvent): event is Transfer {
  return isTransfer(event) && (event.from === seat || event.to === seat);
}

/** Every payment to or from a player, each with the cash that it left. */
export function Statement({ seat }: { seat: Seat }) {
  const money = useMoney();
  const { game, table, playback } = useSitting();
  const explain = explainer(game, table.game);
  const { view } = useScene();
  const { first, partial } = useSignal(playback.chronicle.pages);
  const { cash = 0 } = game.standing(view, seat);
  // Counted back from the cash on show, since the oldest pages may not have been fetched.
  let balance = cash;
  const purposeOf = (payment: Transfer, move: GameEvent[]) => {
    const [first] = move;
    if (!isUndone(first)) return explain(payment, seat, move, view, money);
    const paid = paymentsOf(first)[move.indexOf(payment) - 1] as Transfer;
    return t.rich("books.undone", { purpose: explain(paid, seat, first.events, view, money) });
  };
  const lineFor = ({ event, move }: Happening) => {
    if (!isPaymentOf(seat, event)) return undefined;
    const gain = event.to === seat ? event.amount : -event.amount;
    const left = balance;
    balance -= gain;
    return (
      <p class="payment">
        <span>{purposeOf(event, move)}</span>
        <b class={gain < 0 ? "loss" : "gain"}>{money(gain, { signed: true })}</b>
        <small class="soft">{t("books.balance", { money: money(left) })}</small>
      </p>
    );
  };
  const rows = useRows({ seat, lineFor });
  return (
    <>
      <Scroll label={t("books.statement")}>
        <p class="story-list-total" data-total="now">
          <span>{t.rich("books.now", { player: <PlayerName seat={seat} /> })}</span>
          <b>{money(cash)}</b>
        </p>
        <ol class="story-list">{rows}</ol>
        <p class="story-list-total" data-total="before">
          <span>{t(first === 0 && !partial ? "books.opening" : "books.brought_forward")}</span>
          <b>{money(balance)}</b>
        </p>
      </Scroll>
      <Earlier />
    </>
  );
}
