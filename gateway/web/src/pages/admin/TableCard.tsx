import { Bot, CalendarPlus, Crown, Eye, Trash2, Wifi, WifiOff } from "lucide";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { MAX_KEPT_DAYS } from "../../core/limits.generated";
import { ResultList } from "../../features/results/ResultList";
import { Button } from "../../kit/Button";
import { HandNote } from "../../kit/handover";
import { Icon } from "../../kit/Icon";
import { t, translator } from "../../kit/language";
import { Character } from "../../kit/Player";
import { refusalText } from "../../kit/refusals";
import { confirm, Sheet } from "../../kit/Sheet";
import { useStateFor } from "../../kit/useStateFor";
import { addHost, closeTable, keepTable, type Listed } from "./api";
import { sitAsHost } from "./hosting";
import { words } from "./words";

const KEEP_DAYS = [7, 30, MAX_KEPT_DAYS];
const PRESENCE_ICONS = { bot: Bot, connected: Wifi, absent: WifiOff };

function Players({ seats }: Pick<Listed, "seats">) {
  if (!seats.length) return <p class="soft">{words("nobody")}</p>;
  return (
    <ul class="admin-players">
      {seats.map(({ seat, name, colour, bot, connected }) => {
        const presence = bot ? "bot" : connected ? "connected" : "absent";
        return (
          <li key={seat} class="row" title={words(`${presence}`)} data-presence={presence}>
            <span class="player">
              <Character colour={colour} />
              <bdi>{name}</bdi>
            </span>
            <Icon of={PRESENCE_ICONS[presence]} />
            <span class="unseen">{words(`${presence}`)}</span>
          </li>
        );
      })}
    </ul>
  );
}

/** `isNamed` once the game's own messages have come. */
export function TableCard({ listed, isNamed }: { listed: Listed; isNamed: boolean }) {
  const [table = listed, setTable] = useStateFor<Listed | "closed">(listed);
  const [isChoosingDays, chooseDays] = useState(false);
  const [problem, setProblem] = useState<string>();
  const { code, game = "" } = listed;
  if (table === "closed") {
    return (
      <li class="card admin-closed" data-table={code}>
        <p role="status">{words("closed", { code })}</p>
      </li>
    );
  }

  const attempt = (action: Promise<void>) => {
    setProblem(undefined);
    return action.catch((error) => setProblem(codeOf(error)));
  };
  const host = () => attempt(addHost(code).then(({ token }) => sitAsHost(code, token)));
  const keep = (days: number) => {
    chooseDays(false);
    return attempt(keepTable(code, days).then(setTable));
  };
  const close = async () => {
    const question = {
      title: words("close.title", { code }),
      body: words("close.note"),
      yes: words("close.yes"),
    };
    if (await confirm(question)) await attempt(closeTable(code).then(() => setTable("closed")));
  };
  const { status, progress } = table;

  return (
    <li class="paper card stack" data-table={code}>
      <div class="row">
        <h2 class="grow" translate={false}>
          {code}
        </h2>
        <span class="badge" data-status={status}>
          {words(`status.${status}`)}
        </span>
      </div>
      {status === "unreadable" ? (
        <p>{words("unreadable")}</p>
      ) : (
        <>
          <p>
            <b>{isNamed ? translator(game)("name") : game}</b>
            {progress && ` · ${t("admin.progress", progress)}`}
          </p>
          {status === "not_installed" && <p>{words("not_installed")}</p>}
          <Players seats={table.seats} />
          <HandNote table={table} />
          {table.result && <ResultList result={table.result} />}
        </>
      )}
      <p class="soft admin-facts">
        {status !== "unreadable" && (
          <span>{words(table.host_connected ? "host.here" : "host.away")}</span>
        )}
        <span>{words("kept", { until: table.until })}</span>
      </p>
      <div class="admin-actions">
        {status !== "unreadable" && status !== "not_installed" && (
          <>
            {/* This tab would forget the key before it ran the game's screens. */}
            <a class="button" href={`tv/${code}`} target="_blank" rel="noopener">
              <Icon of={Eye} />
              <span class="button-text">{words("watch")}</span>
            </a>
            <Button icon={Crown} onClick={host}>
              {words("host")}
            </Button>
          </>
        )}
        {status !== "unreadable" && (
          <Button icon={CalendarPlus} onClick={() => chooseDays(true)}>
            {words("keep")}
          </Button>
        )}
        <Button kind="danger" icon={Trash2} onClick={close}>
          {words("close")}
        </Button>
      </div>
      <p class="loss" role="alert">
        {problem && refusalText({ code: problem })}
      </p>
      {isChoosingDays && (
        <Sheet title={words("keep.title", { code })} onClose={() => chooseDays(false)}>
          <p>{words("keep.note")}</p>
          {KEEP_DAYS.map((days) => (
            <Button key={days} onClick={() => keep(days)}>
              {words("keep.days", { days })}
            </Button>
          ))}
        </Sheet>
      )}
    </li>
  );
}
