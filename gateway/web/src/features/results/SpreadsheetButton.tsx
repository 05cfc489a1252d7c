import { FileSpreadsheet } from "lucide";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { Button } from "../../kit/Button";
import { refusalText } from "../../kit/refusals";
import { download } from "./download";
import { type PlayedTable, readAllAccounts } from "./tableAccounts";
import { withWords, words } from "./words";

/** Downloads one workbook for all the tables. `file` is its name, without the extension. */
function SpreadsheetButton({ tables, file }: { tables: PlayedTable[]; file: string }) {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const hasMoney = tables.some(({ currency }) => currency);
  const note = isBusy ? "spreadsheet.busy" : "spreadsheet.note";
  const save = async () => {
    if (isBusy) return;
    setBusy(true);
    setProblem(undefined);
    try {
      const [accounts, part] = await Promise.all([readAllAccounts(tables), import("./workbook")]);
      download(await part.workbookOf(accounts), `${file}.xlsx`);
    } catch (error) {
      setProblem(codeOf(error));
    } finally {
      setBusy(false);
    }
  };
  return (
    <>
      <Button
        icon={FileSpreadsheet}
        aria-busy={isBusy}
        disabled={tables.every(({ table }) => table.status === "lobby")}
        smallPrint={words(hasMoney ? note : "spreadsheet.note.points")}
        onClick={save}
      >
        {words("spreadsheet")}
      </Button>
      {problem && (
        <p class="loss" role="alert">
          {refusalText({ code: problem })}
        </p>
      )}
    </>
  );
}

export default withWords(SpreadsheetButton);
