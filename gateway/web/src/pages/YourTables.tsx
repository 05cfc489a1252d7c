import { History } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Link } from "../browser/route";
import { Icon } from "../kit/Icon";
import { t } from "../kit/language";
import { Character } from "../kit/Player";
import { codeOf, get } from "../net/api";
import type { Table } from "../net/protocol";
import { dropTable, tickets } from "../net/tickets";

const OFFERED = 3;

async function stillOpen(code: string): Promise<Table[]> {
  try {
    return [await get<Table>(`tables/${code}`)];
  } catch (error) {
    if (codeOf(error) === "no_such_table") dropTable(code);
    return [];
  }
}

/** The latest tables that this browser sat at. */
export function YourTables() {
  const [tables, setTables] = useState<Table[]>([]);
  useEffect(() => {
    const codes = Object.keys(tickets()).slice(0, OFFERED);
    void Promise.all(codes.map(stillOpen)).then((found) => setTables(found.flat()));
  }, []);
  if (tables.length === 0) return null;
  return (
    <nav class="your-tables" aria-label={t("home.tables")}>
      {tables.map(({ code, seats }) => (
        <Link key={code} to={`${tickets()[code]?.screen ?? "join"}/${code}`}>
          <Icon of={History} />
          {t("home.back", { code })}
          <span class="huddle">
            {seats.map(({ seat, colour }) => (
              <Character key={seat} colour={colour} />
            ))}
          </span>
        </Link>
      ))}
    </nav>
  );
}
