import { ArrowLeft, ArrowRight, RefreshCw, Search } from "lucide";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { loadCards } from "../../features/catalogue/catalogue";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { CodeField } from "../../kit/OneField";
import { useLoaded } from "../../kit/Part";
import { refusalText } from "../../kit/refusals";
import { findTable, type Listed, listTables, type Page } from "./api";
import { TableCard } from "./TableCard";

/** `first` is the first page, unless asking for it met `refusal`. */
export function TableList({ first, refusal }: { first?: Page; refusal?: string }) {
  const cards = useLoaded(loadCards, "all");
  // The cursors of the pages after the first, up to the one on show.
  const [trail, setTrail] = useState<string[]>([]);
  const [page, setPage] = useState(first);
  const [found, setFound] = useState<Listed>();
  const [problem, setProblem] = useState(refusal);

  const turnTo = async (cursors: string[]) => {
    try {
      setPage(await listTables(cursors[cursors.length - 1]));
      setTrail(cursors);
      setFound(undefined);
      setProblem(undefined);
      scrollTo(0, 0);
    } catch (error) {
      setProblem(codeOf(error));
    }
  };
  const find = async (code: string) => void setFound(await findTable(code));
  const next = page?.next;
  const tables = found ? [found] : page?.tables;

  return (
    <>
      <div class="admin-head">
        <h1>{t("admin.title")}</h1>
        <CodeField
          label={t("admin.find.code")}
          submit={t("admin.find")}
          icon={Search}
          onCode={find}
        />
        <Button icon={found ? ArrowLeft : RefreshCw} onClick={() => turnTo(trail)}>
          {t(found ? "admin.all" : "admin.refresh")}
        </Button>
      </div>
      {tables?.length === 0 && (
        <p class="soft">{t(trail.length || next ? "admin.none.here" : "admin.none")}</p>
      )}
      <ul class="admin-tables">
        {tables?.map((table) => (
          <TableCard key={table.code} listed={table} isNamed={!!cards?.[table.game ?? ""]} />
        ))}
      </ul>
      <p class="loss" role="alert">
        {problem && refusalText({ code: problem })}
      </p>
      {!found && (next || trail.length > 0) && (
        <nav class="row admin-pages" aria-label={t("admin.pages")}>
          <Button
            icon={ArrowLeft}
            label={t("admin.previous")}
            disabled={!trail.length}
            onClick={() => turnTo(trail.slice(0, -1))}
          />
          <span role="status">{t("admin.page", { number: trail.length + 1 })}</span>
          <Button
            icon={ArrowRight}
            label={t("admin.next")}
            disabled={!next}
            onClick={() => next && turnTo([...trail, next])}
          />
        </nav>
      )}
    </>
  );
}
