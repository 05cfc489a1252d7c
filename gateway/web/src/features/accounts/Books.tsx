/** The sheet where everything is looked up: the standings, each player's statement, and the story. */
import { ReceiptText } from "lucide";
import { useEffect } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import type { OnDevice } from "../../core/Sitting";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Part } from "../../kit/Part";
import { isolated, PlayerName, Token } from "../../kit/Player";
import { showScrolling } from "../../kit/Scroller";
import { Sheet } from "../../kit/Sheet";
import { useScores } from "../../kit/scores";
import { useSitting } from "../../kit/sitting";
import { Attendance, HostMark, useStandings } from "../players/Standings";
import { AsPlayed } from "../story/AsPlayed";
import { Statement, StorySoFar } from "./StoryLists";

const TABS = ["standings", "statement", "story"] as const;

export function useBooksTitle(): string {
  return t(useSitting().currency ? "books" : "books.points");
}

export function BooksButton({ worded }: { worded?: boolean }) {
  const { setOnDevice } = useSitting();
  const title = useBooksTitle();
  const look = worded ? { children: title } : { kind: "quiet" as const, label: title };
  return (
    <Button
      icon={ReceiptText}
      {...look}
      onClick={() => setOnDevice({ books: { tab: "standings" } })}
    />
  );
}

function Scores() {
  const write = useScores();
  const { currency, setOnDevice } = useSitting();
  const Row = currency ? "button" : "div";
  const rows = useStandings().sort((a, b) => a.place - b.place);
  return (
    <ol ref={showScrolling} class="books-scroll fortune-list">
      {rows.map(({ player, place, cash, parts = [], score, out }) => (
        <li key={player.seat}>
          <Row
            onClick={() =>
              currency && setOnDevice({ books: { tab: "statement", seat: player.seat } })
            }
          >
            <span class="fortune-head">
              {!out && <span class="soft">{t("place", { place })}</span>}
              <span class="standing-name">
                <PlayerName seat={player.seat} />
                <Attendance player={player} />
                <HostMark seat={player.seat} />
              </span>
              <b>{out ?? write(score)}</b>
            </span>
            {!out &&
              [
                ...(cash === undefined ? [] : [{ label: t("books.cash"), amount: cash }]),
                ...parts,
              ].map(({ label, amount }) => (
                <small key={label}>
                  {label} <b class={amount < 0 ? "loss" : ""}>{write(amount)}</b>
                </small>
              ))}
          </Row>
        </li>
      ))}
    </ol>
  );
}

function Statements({ wanted }: { wanted?: Seat }) {
  const { atControls, setOnDevice } = useSitting();
  const players = useStandings().map(({ player }) => player);
  const seats = players.map(({ seat }) => seat);
  const shown = wanted ?? seats.find((seat) => seat === atControls) ?? (seats[0] as Seat);
  return (
    <>
      <div class="books-players">
        {players.map(({ seat, name }) => (
          <Button
            key={seat}
            kind="quiet"
            repeatable
            label={t("books.statement_of", { name: isolated(name) })}
            aria-pressed={seat === shown}
            onClick={() => setOnDevice({ books: { tab: "statement", seat } })}
          >
            <Token seat={seat} />
          </Button>
        ))}
      </div>
      <Statement key={shown} seat={shown} />
    </>
  );
}

function Pages({ opening }: { opening: NonNullable<OnDevice["books"]> }) {
  const { currency, setOnDevice } = useSitting();
  const isScored = useStandings().some(({ score }) => score !== undefined);
  const tabs = TABS.filter(
    (tab) => ({ standings: isScored, statement: currency, story: true })[tab],
  );
  const shown = isScored ? opening.tab : "story";
  return (
    <>
      <div class="books-tabs">
        {tabs.map((tab) => (
          <Button
            key={tab}
            repeatable
            aria-pressed={tab === shown}
            onClick={() => setOnDevice({ books: { ...opening, tab } })}
          >
            {t(`books.${tab}`)}
          </Button>
        ))}
      </div>
      <Part key={shown}>
        <AsPlayed>
          {shown === "standings" && <Scores />}
          {shown === "statement" && <Statements wanted={opening.seat} />}
          {shown === "story" && <StorySoFar />}
        </AsPlayed>
      </Part>
    </>
  );
}

/** Draws the books while they are open. While points are hidden, they hold only the story. */
export function Books() {
  const { books: opening, setOnDevice } = useSitting();
  const title = useBooksTitle();
  const close = () => setOnDevice({ books: undefined });
  useEffect(() => close, []);
  if (!opening) return null;
  return (
    <Sheet wide class="books" title={title} onClose={close}>
      <Pages opening={opening} />
    </Sheet>
  );
}
