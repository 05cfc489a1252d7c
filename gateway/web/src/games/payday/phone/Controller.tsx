import { Dices } from "lucide";
import { useState } from "preact/hooks";
import { type Controls, money, type Scene, useScene } from "../../../kit";
import { LastThrow } from "../board/Heading";
import { sideOf, useOwnPapers, useSpotlight } from "../shows/show";
import { type Decision, type Event, type Hand, offered, playerAt, type View } from "../wire";
import { t } from "../words";
import { Ask, Move } from "./Ask";
import { Bid, Unsold } from "./Auction";
import { Offer, Sale, Shortfall } from "./Buying";
import { GambleButton, LotteryEntry } from "./Chance";
import { Glance } from "./Glance";
import type { Panel, SheetName } from "./panel";
import { Settle } from "./Settle";
import { OpenSheet, Wallet } from "./Wallet";

export function Controller(controls: Controls<View, Hand>) {
  const scene = useScene<View, Event>();
  const spotlit = useSpotlight(scene);
  const show = useOwnPapers(scene, controls.seat) ?? spotlit;
  const [sheet, open] = useState<SheetName>();
  // Time may run out, or the month end, with a move's sheet open.
  if (sheet && hasLapsed(sheet, controls.hand)) open(undefined);
  const panel = { ...controls, open };
  const decision = decisionOnShow(panel, scene);
  const { finished } = playerAt(scene.view, panel.seat);
  return (
    <div class="pd-phone" data-decision={decision?.type}>
      {decision && decision.type !== "roll" ? (
        <Question panel={panel} decision={decision} />
      ) : (
        <Ask about={<Glance scene={scene} seat={panel.seat} show={show} />}>
          {panel.hand.bid && (
            <p class="pd-note">{t("act.bid.sealed", { amount: money(panel.hand.bid) })}</p>
          )}
          {finished && <p class="pd-note">{t("act.finished")}</p>}
          {decision && <GambleButton {...panel} />}
          {decision && <Roll {...panel} />}
          {!decision && (!show || sideOf(show)) && !finished && (
            <div class="pd-tray">
              <LastThrow {...scene} />
            </div>
          )}
        </Ask>
      )}
      <Wallet panel={panel} shown={scene.view} />
      {sheet && <OpenSheet panel={panel} sheet={sheet} />}
    </div>
  );
}

function hasLapsed(sheet: SheetName, hand: Hand): boolean {
  const isMove = sheet === "gamble" || sheet === "repay" || sheet === "auction";
  return isMove && offered(hand, sheet).length === 0;
}

/** A question waits until the die and the pawn have got there, so that it gives nothing away. */
function decisionOnShow({ view, seat }: Panel, scene: Scene<View, Event>): Decision | undefined {
  const decision = view.pending[seat];
  const caughtUp = JSON.stringify(decision) === JSON.stringify(scene.view.pending[seat]);
  return caughtUp ? decision : undefined;
}

function Question({ panel, decision }: { panel: Panel; decision: Decision }) {
  switch (decision.type) {
    case "offer":
      return <Offer {...panel} />;
    case "sale":
      return <Sale {...panel} />;
    case "shortfall":
      return <Shortfall panel={panel} amount={decision.amount} />;
    case "lottery":
      return <LotteryEntry {...panel} />;
    case "settle":
      return <Settle {...panel} />;
    case "bid":
      return <Bid {...panel} />;
    case "unsold":
      return <Unsold {...panel} />;
  }
}

function Roll({ view, send }: Panel) {
  const hint =
    view.pot > 0 && t("act.roll.hint", { face: view.figures.pot_face, amount: money(view.pot) });
  return (
    <Move
      send={send}
      command={{ type: "roll" }}
      kind="primary"
      class="pd-roll"
      icon={Dices}
      hint={hint}
    >
      {t("act.roll")}
    </Move>
  );
}
