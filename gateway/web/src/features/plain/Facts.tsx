import { EyeOff } from "lucide";
import {
  type Controls,
  Icon,
  PlayerName,
  useHasBoard,
  useScene,
  useTable,
  type View,
} from "../../kit";
import { t } from "../../kit/language";
import { hasText } from "./Field";
import { type PlainView, seatFacts, secretFacts, tableFacts } from "./view";
import type { Wording } from "./Wording";

export function Facts({ words, of }: { words: Wording; of: [name: string, value: unknown][] }) {
  if (of.length === 0) return null;
  return (
    <dl class="plain-facts">
      {of.map(([name, value]) => (
        <div key={name} data-field={name} data-long={Array.isArray(value) && value.length > 2}>
          <dt class="soft">{words.label("field", name)}</dt>
          <dd>{words.value(name, value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the view says of each player, beside their cash or points. */
export function SeatFacts({ words, view }: { words: Wording; view: View }) {
  const rows = useTable()
    .table.seats.map(({ seat }) => ({ seat, facts: seatFacts(words, view, seat) }))
    .filter(({ facts }) => facts.length > 0);
  if (rows.length === 0) return null;
  return (
    <ul class="plain-seats">
      {rows.map(({ seat, facts }) => (
        <li key={seat} class="paper card">
          <PlayerName seat={seat} />
          <Facts words={words} of={facts} />
        </li>
      ))}
    </ul>
  );
}

/** What a decision turns on: the table's facts, unless the board shows them, and the seat's secrets. */
export function Situation({ words, view, hand }: Controls<PlainView> & { words: Wording }) {
  // As on the board, so that a phone shows what a move reveals while that move is told.
  const facts = tableFacts(words, useScene().view);
  const secrets = secretFacts(hand);
  const hasBoard = useHasBoard();
  // A typed answer has its question beside it, even if the board has it too.
  const isAsked = !hasBoard || hand.actions.some(hasText);
  const { seats } = useTable().table;
  const hasSeatFacts = seats.some(({ seat }) => seatFacts(words, view, seat).length > 0);
  return (
    <>
      {!hasBoard && hasSeatFacts && (
        <div data-spare="details">
          <SeatFacts words={words} view={view} />
        </div>
      )}
      {isAsked && facts.length > 0 && (
        <section class="plain-summary paper card" aria-label={t("plain.table")}>
          <Facts words={words} of={facts} />
        </section>
      )}
      {secrets.length > 0 && (
        <section class="plain-secret paper card" aria-label={t("plain.secret")}>
          <Icon of={EyeOff} />
          <Facts words={words} of={secrets} />
        </section>
      )}
    </>
  );
}
