import { ChartLine, Dices, Map as MapIcon, Store } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Icon, Part, Scroller, useScene, useStateFor } from "tablee-kit";
import { Invitation, Market } from "../market";
import { moveOf, type Town, type TownControls, type TownEvent } from "../wire";
import { keyOf, t } from "../words";
import { PricesNamed, usePriceAsked } from "./Askings";
import { Assets } from "./Assets";
import { Debt } from "./Debt";
import { Moment } from "./Moment";
import { Moves } from "./Moves";
import { offersFor, Question } from "./Offers";
import { TownMap } from "./TownMap";

const TABS = { play: Dices, assets: Store, market: ChartLine, town: MapIcon };
type Tab = keyof typeof TABS;

export function Controller(controls: TownControls) {
  const { view, seat, hand } = controls;
  const [tab, showTab] = useState<Tab>("play");
  const scene = useScene<Town, TownEvent>();

  const myTurn = scene.view.turn === seat;
  // The offer that the advice is about, once the scene has come to it.
  const offers = offersFor(hand, "decline_offer");
  const asked = offers.find((id) => id === hand.advice?.offer) ?? offers[0] ?? 0;
  const question = scene.view.offers[asked];
  const [price, putAside] = usePriceAsked(controls, scene);
  const isFree = view.terms.trade_any_time;
  const [share, chooseShare] = useStateFor<string>(isFree || view.turn === seat);
  // While an order is being typed, the market stays open and the play tab is only highlighted.
  const isOrdering = isFree && share !== undefined;
  useLayoutEffect(() => {
    if ((!myTurn && !question) || isOrdering) return;
    chooseShare(undefined);
    showTab("play");
  }, [myTurn, question && asked, price?.id]);

  const isInvited = moveOf(hand, "buy_shares") && (hand.tip || (isFree && !myTurn));
  const invitation = isInvited && (
    <Invitation
      {...controls}
      onFollow={(symbol) => {
        chooseShare(symbol);
        showTab("market");
      }}
    />
  );

  return (
    <div class="fr-controller">
      {tab === "play" ? (
        <section class="fr-panel" aria-label={t("tab.play")}>
          {question ? (
            <Question key={asked} {...controls} id={asked} offer={question} />
          ) : (
            <>
              {!price && (
                <>
                  <Part>
                    <Moment {...{ scene, seat }} />
                  </Part>
                  {invitation}
                </>
              )}
              {view.turn === seat ? (
                <Moves {...controls} {...{ scene, price }} onPutAside={putAside} />
              ) : (
                <>
                  <PricesNamed {...controls} />
                  <Debt {...controls} view={scene.view} />
                </>
              )}
            </>
          )}
        </section>
      ) : (
        <Scroller key={tab} class="fr-panel" label={t(keyOf("tab", tab))}>
          {tab === "assets" && <Assets {...controls} />}
          {tab === "market" && <Market {...controls} chosen={share} onChoose={chooseShare} />}
          {tab === "town" && (
            <TownMap {...controls} scene={scene} onOffered={() => showTab("play")} />
          )}
        </Scroller>
      )}
      <nav class="fr-tabs" aria-label={t("tabs")}>
        {Object.entries(TABS).map(([name, icon]) => (
          <Button
            key={name}
            kind="quiet"
            repeatable
            class={name === "play" && (myTurn || question) && tab !== name ? "fr-calling" : ""}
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
