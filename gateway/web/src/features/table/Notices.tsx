import { CircleAlert, Megaphone, WifiOff } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Player, PublicTable } from "../../core/protocol";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { isolated } from "../../kit/Player";
import { refusalText } from "../../kit/refusals";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

/** Long enough for a slow reader to get through two sentences. */
const SHOWN_MS = 8000;

function handover(before: Player | undefined, player: Player): string[] {
  if (!before || (player.handovers ?? 0) <= (before.handovers ?? 0)) return [];
  const key = before.bot ? "news.bot_replaced" : "news.handover";
  return [t(key, { name: isolated(player.name) })];
}

function renaming(before: Player | undefined, player: Player): string[] {
  if (!before || before.name === player.name || before.handovers !== player.handovers) return [];
  // The old name may be the very thing that the host wanted off the screens.
  return [t("news.renamed", { name: isolated(player.name) })];
}

/** What everyone must hear of a change in who holds a seat, their name, or who manages the table. */
function newsOf(before: PublicTable, table: PublicTable): string[] {
  const earlier = (player: Player) => before.seats.find(({ seat }) => seat === player.seat);
  const acting = table.seats.find(({ seat }) => seat === table.acting_host);
  const isNewHost = acting && table.acting_host !== before.acting_host;
  return [
    ...table.seats.flatMap((player) => handover(earlier(player), player)),
    ...table.seats.flatMap((player) => renaming(earlier(player), player)),
    ...(isNewHost ? [t("news.acting_host", { name: isolated(acting.name) })] : []),
  ];
}

function useNews(table: PublicTable): string[] {
  const seen = useRef(table);
  const [news, setNews] = useState<string[]>([]);
  useLayoutEffect(() => {
    const fresh = newsOf(seen.current, table);
    seen.current = table;
    if (fresh.length > 0) setNews((shown) => [...shown, ...fresh].slice(-2));
  }, [table]);
  useEffect(() => {
    const timer = news.length > 0 ? setTimeout(() => setNews([]), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [news]);
  return news;
}

function useOutage(): string | undefined {
  const { socket } = useSitting();
  const isDown = useSignal(socket.status) === "down";
  const isStalled = useSignal(socket.stalled);
  const isBusy = useSignal(socket.busy);
  if (!isDown && !isStalled) return undefined;
  const key = isDown ? "offline" : "stalled";
  return t(isBusy ? `${key}.holding` : key);
}

/** A lost connection, the latest refusal and the table's news, above everything, a sheet included. */
export function Notices() {
  const { table, refusal, setOnDevice } = useSitting();
  const outage = useOutage();
  const news = useNews(table);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const timer = refusal && setTimeout(() => setOnDevice({ refusal: undefined }), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  const isOut = outage !== undefined;
  useLayoutEffect(() => {
    box.current?.togglePopover?.(false);
    box.current?.togglePopover?.(isOut || refusal !== undefined || news.length > 0);
  }, [isOut, refusal, news]);
  return (
    <div ref={box} class="notices" data-overlay popover="manual" role="alert">
      {outage && (
        <p class="notice offline">
          <Icon of={WifiOff} /> {outage}
        </p>
      )}
      {refusal && (
        <p class="notice refusal">
          <Icon of={CircleAlert} /> {refusalText(refusal, table.game)}
        </p>
      )}
      {news.map((text) => (
        <p key={text} class="notice news">
          <Icon of={Megaphone} /> {text}
        </p>
      ))}
    </div>
  );
}
