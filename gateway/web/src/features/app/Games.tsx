import { Play } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { tickets } from "../../core/tickets";
import type { Hall, Row } from "../../core/wire.generated";
import { Button } from "../../kit/Button";
import { go } from "../../kit/browser/route";
import { t as common, translator } from "../../kit/language";
import { useLoaded } from "../../kit/Part";
import { Character } from "../../kit/Player";
import { refusalText } from "../../kit/refusals";
import { words as hallWords } from "../halls/words";
import { loadEveryGamesWords } from "../words/words";
import { becomeHost, becomeOrganiser, seatHere } from "./doors";
import { t } from "./words";

interface Props {
  games: Row[];
  /** For a game whose players must be brought back one by one. */
  onGather(game: Row): void;
}

interface Ways extends Pick<Props, "onGather"> {
  /** Shows the refusal, if the work meets one. */
  attempt(work: Promise<void>): void;
}

async function carryOn(game: Row, onGather: Props["onGather"]): Promise<void> {
  const { code, seats } = game;
  const people = seats.filter(({ bot }) => !bot);
  await becomeHost(code);
  if (game.on_one_device && tickets()[code]?.screen === "local") {
    const theirs = people.map(({ seat }) => seat);
    await seatHere(code, theirs);
    go(`local/${code}`);
  } else if (game.status === "playing" && people.every(({ connected }) => connected)) {
    go(`tv/${code}`);
  } else {
    onGather(game);
  }
}

const nameOf = ({ game }: Row) => translator(game ?? "")("name");
const isInProgress = ({ status }: Row) => status === "playing" || status === "paused";

function stateOf(games: Row[]): string {
  if (games.some(({ status }) => status === "playing")) return t("game.playing");
  const keptMs = Math.min(...games.map((game) => game.kept_for_ms));
  return t("game.kept", { days: Math.round(keptMs / 86_400_000) });
}

function Card(props: {
  id: string;
  title: string;
  facts: (string | undefined)[];
  onContinue(): void;
  children: ComponentChildren;
}) {
  return (
    <li class="paper card">
      <div class="grow">
        <h2>
          <bdi>{props.title}</bdi>
        </h2>
        <p class="soft">{props.facts.filter(Boolean).join(" · ")}</p>
        {props.children}
      </div>
      <Button icon={Play} data-app="continue" data-table={props.id} onClick={props.onContinue}>
        {t("continue")}
      </Button>
    </li>
  );
}

function GameCard({ game, onGather, attempt }: Ways & { game: Row }) {
  return (
    <Card
      id={game.code}
      title={nameOf(game)}
      facts={[game.progress && common("admin.progress", game.progress), stateOf([game])]}
      onContinue={() => attempt(carryOn(game, onGather))}
    >
      <p class="app-players">
        {game.seats.map(({ seat, name, colour }) => (
          <span key={seat} class="player">
            <Character colour={colour} />
            <bdi>{name}</bdi>
          </span>
        ))}
      </p>
    </Card>
  );
}

/** "Continue" opens the organiser's page, and a table's button brings its players back. */
function HallCard({ hall, tables, onGather, attempt }: Ways & { hall: Hall; tables: Row[] }) {
  const numberOf = (table: Row) => table.hall?.number ?? 0;
  const games = tables.filter(isInProgress).sort((one, other) => numberOf(one) - numberOf(other));
  const asOrganiser = (next: () => void) => attempt(becomeOrganiser(hall, tables).then(next));
  return (
    <Card
      id={hall.id}
      title={hall.name || hallWords("title")}
      facts={[
        games[0] && nameOf(games[0]),
        hallWords("tables", { count: tables.length }),
        stateOf(games),
      ]}
      onContinue={() => asOrganiser(() => go(`hall/${hall.id}`))}
    >
      <p class="app-tables">
        <span>{t("hall.seats")}</span>
        {games.map((game) => (
          <Button
            key={game.code}
            label={hallWords("table", { number: numberOf(game) })}
            data-table={game.code}
            onClick={() => asOrganiser(() => onGather(game))}
          >
            {numberOf(game)}
          </Button>
        ))}
      </p>
    </Card>
  );
}

/** Every game that can be continued, whatever this browser remembers of it. A hall is one card. */
export function Games({ games, onGather }: Props) {
  const named = useLoaded(loadEveryGamesWords, "all");
  const [refusal, setRefusal] = useState<string>();
  if (!named || games.length === 0) return null;
  const attempt: Ways["attempt"] = (work) => work.catch((error) => setRefusal(codeOf(error)));
  return (
    <>
      <ul class="app-games" aria-label={t("games")}>
        {games.map((game) => {
          const { hall, code } = game;
          if (!hall) return <GameCard key={code} {...{ game, onGather, attempt }} />;
          const tables = games.filter((other) => other.hall?.id === hall.id);
          const isFirst = tables[0] === game;
          return isFirst && <HallCard key={hall.id} {...{ hall, tables, onGather, attempt }} />;
        })}
      </ul>
      {refusal && (
        <p class="loss" role="alert">
          {refusalText({ code: refusal })}
        </p>
      )}
    </>
  );
}
