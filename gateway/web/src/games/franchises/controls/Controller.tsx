import { ChartLine, Dices, Map as MapIcon, Store } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Icon, useScene } from "../../../kit";
import { Market } from "../market/Market";
import type { Town, TownControls, TownEvent } from "../wire";
import { keyOf, t } from "../words";
import { Assets } from "./Assets";
import { Moment } from "./Moment";
import { Moves } from "./Moves";
import { offersFor } from "./Offers";
import { TownMap } from "./TownMap";

const TABS = { play: Dices, assets: Store, market: ChartLine, town: MapIcon };
export type Tab = keyof typeof TABS;

export function Controller(controls: TownControls) {
  const { view, seat, hand } = controls;
  const [tab, showTab] = useState<Tab>("play");
  const scene = useScene<Town, TownEvent>();

  const myTurn = view.turn === seat;
  const question = offersFor(hand, "decline_offer")[0];
  useLayoutEffect(() => {
    if (myTurn || question !== undefined) showTab("play");
  }, [myTurn, question]);

  return (
    <div class="fr-controller">
      <section
        key={tab}
        class={`fr-panel fr-${tab}-panel`}
        aria-label={t(keyOf("tab", tab))}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        {tab === "play" && (
          <>
            {question === undefined && <Moment {...{ scene, seat, hand }} />}
            <Moves {...controls} {...{ scene, showTab }} />
          </>
        )}
        {tab === "assets" && <Assets {...controls} />}
        {tab === "market" && <Market {...controls} />}
        {tab === "town" && (
          <TownMap {...controls} scene={scene} onOffered={() => showTab("play")} />
        )}
      </section>
      <nav class="fr-tabs" aria-label={t("tabs")}>
        {Object.entries(TABS).map(([name, icon]) => (
          <Button
            key={name}
            kind="quiet"
            repeatable
            class={name === "play" && myTurn && tab !== name ? "fr-calling" : ""}
            data-tab={name}
            aria-pressed={name === tab}
            onClick={() => showTab(name as Tab)}
          >
            <Icon of={icon} />
            {t(keyOf("tab", name))}
          </Button>
        ))}
      </nav>
    </div>
  );
}
