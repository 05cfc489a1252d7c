import { History, Pause } from "lucide";
import { codeOf, get } from "../../core/api";
import { keptUntil } from "../../core/Connection";
import type { PublicTable } from "../../core/protocol";
import { seated, upcoming } from "../../core/seats";
import {
  amendTicket,
  belongs,
  hasLapsed,
  type Screen,
  tickets,
  waysBack,
} from "../../core/tickets";
import { Link } from "../../kit/browser/route";
import { Icon } from "../../kit/Icon";
import { t, translator } from "../../kit/language";
import { useLoaded } from "../../kit/Part";
import { Character, isolated } from "../../kit/Player";
import { loadWords } from "../words/words";

/** How many of the latest tables are offered. Paused games are offered besides. */
const OFFERED = 3;
/** Each table that is not there counts against this address's allowance of wrong codes. */
const ASKED = { present: 20, missing: 3 };

interface Found {
  table: PublicTable;
  until?: number;
}

async function lookUp(code: string): Promise<Found[]> {
  try {
    const table = await get<PublicTable>(`tables/${code}`);
    amendTicket(code, { isMissing: undefined });
    return [{ table, until: keptUntil(table) }];
  } catch (error) {
    if (codeOf(error) === "unavailable") throw error;
    if (codeOf(error) === "no_such_table") amendTicket(code, { isMissing: true });
    return [];
  }
}

async function loadTables(): Promise<Found[]> {
  const latestFirst = Object.entries(tickets())
    .filter(([, ticket]) => belongs(ticket))
    .sort(([, one], [, other]) => (other.usedAt ?? 0) - (one.usedAt ?? 0));
  const asked = [
    ...latestFirst.filter(([, { isMissing }]) => !isMissing).slice(0, ASKED.present),
    ...latestFirst.filter(([, { isMissing }]) => isMissing).slice(0, ASKED.missing),
  ];
  const found = await Promise.all(asked.map(([code]) => lookUp(code)));
  return found.flat().filter(({ until }, index) => index < OFFERED || until !== undefined);
}

function WayBack({ table, until, screen }: Found & { screen: Screen }) {
  const ticket = tickets()[table.code];
  const { game } = upcoming(table);
  const isNamed = useLoaded(loadWords, game);
  const held = seated(table).filter(({ seat }) => {
    const token = ticket?.seats[seat];
    return token && !hasLapsed(ticket, token);
  });
  return (
    <Link to={`${screen}/${table.code}`}>
      <Icon of={until ? Pause : History} />
      <span class="button-text">
        {t("home.back", { code: table.code })}
        {isNamed && <b> · {translator(game)("name")}</b>}
        <small class="who-played">
          {seated(table).map(({ seat, colour, name }) => (
            <span key={seat} class="player">
              <Character colour={colour} />
              <bdi>{name}</bdi>
            </span>
          ))}
        </small>
        {/* It leads to these players' secrets, and this may be the room's big screen. */}
        {screen === "join" && held.length > 0 && (
          <small>
            {t("home.back.as", { name: held.map(({ name }) => isolated(name)).join(", ") })}
          </small>
        )}
        {until && <small>{t("home.kept", { until: new Date(until) })}</small>}
      </span>
    </Link>
  );
}

/** The latest tables that this browser sat at. `from` is the page's one way to play, if it has one. */
export default function YourTables({ from, except }: { from?: Screen; except?: string[] }) {
  const found = useLoaded(loadTables, "all")?.filter(({ table }) => !except?.includes(table.code));
  if (!found?.length) return null;
  const ways = found.flatMap((one) =>
    waysBack(one.table.code, from).map((screen) => (
      <WayBack key={screen + one.table.code} {...one} screen={screen} />
    )),
  );
  return (
    <nav
      class="your-tables"
      data-many={ways.length > 2}
      data-crowded={ways.length > 4}
      aria-label={t("home.tables")}
    >
      {ways}
    </nav>
  );
}
