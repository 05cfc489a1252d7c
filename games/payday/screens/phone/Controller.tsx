import { Dices } from "lucide";
import {
  Button,
  type Controls,
  Part,
  type Scene,
  Scroller,
  useMoney,
  useScene,
  useStateFor,
} from "tablee-kit";
import { LastThrow } from "../board/Heading";
import { type Show, sideOf, useOwnPapers, useSpotlight } from "../shows/show";
import {
  type Decision,
  type Event,
  type Hand,
  isThrow,
  offered,
  playerAt,
  type View,
} from "../wire";
import { t } from "../words";
import { Others, playing } from "./Ask";
import { Bid, Unsold } from "./Auction";
import { Offer, Sale, Shortfall } from "./Buying";
import { betting, LotteryEntry } from "./Chance";
import { Glance } from "./Glance";
import { hasSealed, Onlooker } from "./Onlooker";
import { ASIDES, type Panel, type SheetName } from "./panel";
import { lastDeposit } from "./Savings";
import { Settle } from "./Settle";
import { Throw, useEndOfThrowingAll } from "./Throw";
import { OpenSheet, Wallet } from "./Wallet";

export function Controller(controls: Controls<View, Hand>) {
  const scene = useScene<View, Event>();
  const spotlit = useSpotlight(scene);
  const own = useOwnPapers(scene, controls.seat);
  // On a shared screen, a player's own papers would be those of their previous turn.
  const show = controls.shared ? spotlit : (own ?? spotlit);
  const [sheet, open] = useSheet(controls);
  const panel = { ...controls, open };
  const decision = decisionOnShow(panel, scene, show);
  const question = questionOf(controls);
  useEndOfThrowingAll(controls.view);
  // A bid is set aside from what the wallet can spend, which would give it away to the next player.
  const isWalletShut = panel.shared && hasSealed(panel.view, panel.seat);
  return (
    <div class="pd-phone" data-decision={decision?.type}>
      {isThrow(decision) ? (
        <Throw key={question} {...{ panel, decision }} shown={scene.view} />
      ) : decision && decision.type !== "roll" ? (
        <Question key={question} panel={panel} decision={decision} />
      ) : (
        <>
          <Scroller class="pd-window" label={t("wallet.window")}>
            <Part>
              <Glance scene={scene} seat={panel.seat} show={show} />
            </Part>
          </Scroller>
          <Onlooker panel={panel} shown={scene.view} />
          {decision && <Roll {...panel} />}
          {!decision && (!show || sideOf(show)) && !playerAt(scene.view, panel.seat).finished && (
            <div class="pd-tray">
              <LastThrow {...scene} />
            </div>
          )}
        </>
      )}
      {!isWalletShut && <Wallet panel={panel} shown={scene.view} />}
      {!isWalletShut && sheet && <OpenSheet panel={panel} sheet={sheet} />}
    </div>
  );
}

/** Tells one question from the next. A request for a bid does not name the card on sale. */
function questionOf({ view, seat }: Pick<Panel, "view" | "seat">): string {
  const decision = view.pending[seat];
  return JSON.stringify([decision, decision?.type === "bid" && view.auction?.card]);
}

/** A sheet lasts no longer than its question, its card, or the game. */
function useSheet({ view, seat, hand }: Controls<View, Hand>) {
  const [aside, setAside] = useStateFor<SheetName>(questionOf({ view, seat }));
  const [pocket, setPocket] = useStateFor<SheetName>(view.result);
  if (pocket === "gamble" && offered(hand, "gamble").length === 0) setPocket();
  const open = (sheet?: SheetName) => {
    const isAside = ASIDES.some((name) => name === sheet);
    setAside(isAside ? sheet : undefined);
    setPocket(isAside ? undefined : sheet);
  };
  return [aside ?? pocket, open] as const;
}

/** A question waits until the die and the pawn have got there, so that it gives nothing away. */
function decisionOnShow({ view, seat }: Panel, scene: Scene<View, Event>, show?: Show) {
  const decision = view.pending[seat];
  const caughtUp = questionOf({ view, seat }) === questionOf({ view: scene.view, seat });
  const isBetting = scene.beat && show?.kind === "gamble" && show.seat === seat;
  return caughtUp && !isBetting ? decision : undefined;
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

function Roll(panel: Panel) {
  const money = useMoney();
  const { pot, figures } = panel.view;
  const smallPrint =
    pot > 0 && t("act.roll.small_print", { face: figures.pot_face, amount: money(pot) });
  const roll = { children: t("act.roll"), class: "pd-roll", icon: Dices, smallPrint };
  return (
    <>
      <Others of={[lastDeposit(panel), betting(panel, money)]} />
      <Button kind="primary" {...playing(panel, { type: "roll" }, roll)} />
    </>
  );
}
