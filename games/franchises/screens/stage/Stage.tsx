import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Part, useColour } from "tablee-kit";
import { Emblem } from "../art/Emblem";
import { City } from "../board/City";
import { DiceTray } from "../board/DiceTray";
import { DrawnCard } from "../board/DrawnCard";
import { MoneyTrack } from "../board/MoneyTrack";
import { useFootsteps } from "../board/motion";
import { Bulletin, Ticker } from "../market";
import { brandsOf, heldIn } from "../market/shortlist";
import { roundNews, turnSoFar } from "../scene";
import { isMarketLively, type Town, type TownScene } from "../wire";
import { t } from "../words";
import { CloseUp, squareInQuestion } from "./CloseUp";
import "./style.css";

const READING_MS = 5500;

/** Covers the foot of the stage for long enough to be read. Screen readers have the story. */
function Passing({ class: look, children }: { class: string; children: ComponentChildren }) {
  const [read, setRead] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setRead(true), READING_MS);
    return () => clearTimeout(timer);
  }, []);
  if (read) return null;
  return (
    <div class={look} data-overlay aria-hidden="true">
      <Part fallback={null}>{children}</Part>
    </div>
  );
}

/** A market in which nobody has a stake gets no room. */
function hasMarketToShow(view: Town): boolean {
  return isMarketLively(view) || [...brandsOf(view), ...heldIn(view)].length > 0;
}

export default function Stage(scene: TownScene) {
  const { view } = scene;
  const { white, black, card } = turnSoFar(scene);
  const square = squareInQuestion(scene);
  const news = roundNews(scene);
  const hasMarket = hasMarketToShow(view);
  useFootsteps(scene.beat);
  return (
    <div
      class={hasMarket ? "fr-stage fr-with-market" : "fr-stage"}
      style={{ "--colour": useColour(view.turn) }}
    >
      <City {...scene} enlarged={square} />
      <div class="fr-counter">
        <div class="fr-bank" data-account="bank">
          <Emblem of="bank" />
          {t("bank")}
        </div>
        <MoneyTrack {...scene} shape={hasMarket ? "low" : "tall"} />
        <DiceTray {...{ white, black }} />
        {card && (
          <Passing key={card.id} class="fr-spotlight">
            <DrawnCard drawn={card.event} />
          </Passing>
        )}
      </div>
      {hasMarket && <Ticker view={view} />}
      {hasMarket && news && news.id > ((black ?? white)?.id ?? 0) && (
        <Passing key={news.id} class="fr-newsflash">
          <Bulletin view={view} news={news.event} />
        </Passing>
      )}
      {square !== undefined && (
        <Part key={square} fallback={null}>
          <CloseUp {...scene} square={square} />
        </Part>
      )}
    </div>
  );
}
