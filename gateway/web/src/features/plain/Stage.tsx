import { Landmark } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Dice, Icon, type Roll, type Scene, translator, useMoney, useTable } from "../../kit";
import { t } from "../../kit/language";
import { Facts, SeatFacts } from "./Facts";
import { tell } from "./story";
import { type PlainView, tableFacts } from "./view";
import type { Wording } from "./Wording";

const SIZES_REM = [2.4, 2.1, 1.8, 1.6, 1.4, 1.2, 1, 0.8];

/** A view can be of any length, so it takes the largest type in which it fits. */
function useLargestType() {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    for (const size of SIZES_REM) {
      element.style.fontSize = `${size}rem`;
      if (element.scrollHeight <= element.clientHeight) break;
    }
  });
  return box;
}

export function Stage({ words, view, recent }: Scene<PlainView> & { words: Wording }) {
  const money = useMoney();
  const { table } = useTable();
  const latest = recent.filter(({ event }) => tell(words, event)).pop();
  const facts = tableFacts(words, view);
  return (
    <div ref={useLargestType()} class="plain-stage">
      <div class="plain-news">
        {words.hasMoney && (
          <span class="badge" data-account="bank">
            <Icon of={Landmark} /> {t("plain.bank")}
          </span>
        )}
        <p data-focus>
          {latest?.event.type === "roll" && (
            <Dice key={latest.id} values={(latest.event as Roll).dice} />
          )}{" "}
          {latest
            ? tell(words, latest.event)
            : (words.say("tagline") ?? translator(table.game)("name"))}
        </p>
        {words.hasMoney && view.pot !== undefined && (
          <span class="badge" data-account="pot">
            {t("plain.pot")} {money(view.pot)}
          </span>
        )}
      </div>
      {facts.length > 0 && (
        <div class="plain-table paper card">
          <Facts words={words} of={facts} />
        </div>
      )}
      <SeatFacts words={words} view={view} />
    </div>
  );
}
