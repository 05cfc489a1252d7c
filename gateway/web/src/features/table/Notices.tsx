import { CircleAlert, Megaphone, WifiOff } from "lucide";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type News, newsOf } from "../../core/news";
import type { PublicTable } from "../../core/protocol";
import { handNote } from "../../kit/handover";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { isolated } from "../../kit/Player";
import { refusalText } from "../../kit/refusals";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { hasFailed } from "../catalogue/failures";

/** Long enough for a slow reader to get through two sentences. */
const SHOWN_MS = 8000;

const HANDOVERS: News["kind"][] = ["handover", "bot_replaced", "seat_won_back"];

function inWords({ kind, name, formerly = "" }: News, table: PublicTable): string {
  const told = t(`news.${kind}`, { name: isolated(name), formerly: isolated(formerly) });
  return HANDOVERS.includes(kind) ? `${told} ${handNote(table)}`.trim() : told;
}

function useNews(): string[] {
  const { table, you } = useSitting();
  const seen = useRef({ table, you });
  const [news, setNews] = useState(hasFailed(table.game, "game") ? [t("news.plain")] : []);
  useLayoutEffect(() => {
    const fresh = newsOf(seen.current, { table, you }).map((one) => inWords(one, table));
    seen.current = { table, you };
    if (fresh.length > 0) setNews((shown) => [...shown, ...fresh].slice(-2));
  }, [table, you]);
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
  const news = useNews();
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
