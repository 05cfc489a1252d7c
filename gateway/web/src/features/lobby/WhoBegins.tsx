import { useId } from "preact/hooks";
import { seated } from "../../core/seats";
import { Button } from "../../kit/Button";
import { PlayerName } from "../../kit/Player";
import { useSitting } from "../../kit/sitting";

/** One tap puts a person first. The others follow in the same order, as around a table. */
export function WhoBegins({ question }: { question: string }) {
  const { table, manage } = useSitting();
  const id = useId();
  const order = seated(table).map(({ seat }) => seat);
  const beginWith = (place: number) =>
    manage({ type: "reorder", seats: [...order.slice(place), ...order.slice(0, place)] });
  // By seat, so that no button moves under the thumb.
  const people = seated(table)
    .filter(({ bot }) => !bot)
    .sort((a, b) => a.seat - b.seat);
  return (
    <fieldset class="who-begins" aria-labelledby={id}>
      <p id={id} class="lobby-note">
        {question}
      </p>
      <div>
        {people.map(({ seat }) => (
          <Button
            key={seat}
            aria-pressed={seat === order[0]}
            onClick={() => beginWith(order.indexOf(seat))}
          >
            <PlayerName seat={seat} />
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
