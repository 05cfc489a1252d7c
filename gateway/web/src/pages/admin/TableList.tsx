import { ArrowLeft, ArrowRight, RefreshCw, Search } from "lucide";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { loadEveryGamesWords } from "../../features/words/words";
import { Button } from "../../kit/Button";
import { CodeField } from "../../kit/OneField";
import { useLoaded } from "../../kit/Part";
import { refusalText } from "../../kit/refusals";
import type { Page } from "./api";
import { type Place, readPlace, tablesAt, writePlace } from "./place";
import { TableCard } from "./TableCard";
import { words } from "./words";

/** `first` is what the address asks for, unless that met `refusal`. */
export function TableList({ first, refusal }: { first?: Page; refusal?: string }) {
  const named = useLoaded(loadEveryGamesWords, "all");
  const [{ trail, code }, setPlace] = useState(readPlace);
  const [page, setPage] = useState(first);
  const [problem, setProblem] = useState(refusal);

  const show = async (place: Place) => {
    setPage(await tablesAt(place));
    setPlace(place);
    writePlace(place);
    setProblem(undefined);
    return undefined;
  };
  const turnTo = async (cursors: string[]) => {
    await show({ trail: cursors }).catch((error) => setProblem(codeOf(error)));
    scrollTo(0, 0);
  };
  const next = page?.next;
  const tables = page?.tables;

  return (
    <>
      <div class="admin-head">
        <h1>{words("title")}</h1>
        <CodeField
          label={words("find.code")}
          submit={words("find")}
          icon={Search}
          onCode={(wanted) => show({ trail, code: wanted })}
        />
        <Button icon={code ? ArrowLeft : RefreshCw} onClick={() => turnTo(trail)}>
          {words(code ? "all" : "refresh")}
        </Button>
      </div>
      <p class={problem ? "paper card loss" : "unseen"} role="alert">
        {problem && refusalText({ code: problem })}
      </p>
      {tables?.length === 0 && (
        <p class="soft">{words(trail.length || next ? "none.here" : "none")}</p>
      )}
      <ul class="admin-tables">
        {tables?.map((table) => (
          <TableCard
            key={table.code}
            listed={table}
            isNamed={!!named?.includes(table.game ?? "")}
          />
        ))}
      </ul>
      {!code && (next || trail.length > 0) && (
        <nav class="row admin-pages" aria-label={words("pages")}>
          <Button
            icon={ArrowLeft}
            label={words("previous")}
            disabled={!trail.length}
            onClick={() => turnTo(trail.slice(0, -1))}
          />
          <span role="status">{words("page", { number: trail.length + 1 })}</span>
          <Button
            icon={ArrowRight}
            label={words("next")}
            disabled={!next}
            onClick={() => next && turnTo([...trail, next])}
          />
        </nav>
      )}
    </>
  );
}
