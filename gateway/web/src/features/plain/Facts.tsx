import { PlayerName, useTable, type View } from "../../kit";
import { seatFacts } from "./view";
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

/** What the view says of each player, beside their cash. */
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
