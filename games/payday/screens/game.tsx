import { Flag } from "lucide";
import { type Game, Icon, type Seat, type Standing, useMoney } from "tablee-kit";
import { MONEY } from "./art/cards";
import { Drawing } from "./art/Drawing";
import { DAYS } from "./art/days";
import type { Sketch } from "./art/shapes";
import { Stage } from "./board/Stage";
import { Controller } from "./phone/Controller";
import { chapter, explain, receipt } from "./statement";
import { step } from "./step";
import { cue, tell } from "./story";
import {
  type Decision,
  type Event,
  type Hand,
  isInLastMonth,
  isThrow,
  offered,
  type Player,
  playerAt,
  type View,
} from "./wire";
import { briefSum, t } from "./words";
import "./style.css";

type Pocket = "savings" | "loans" | "deals" | "mail";

const SECTIONS: Record<Decision["type"], string> = {
  roll: "turn",
  offer: "deals",
  sale: "deals",
  shortfall: "money",
  lottery: "lottery",
  settle: "payday",
  bid: "auction",
  unsold: "auction",
};

const THROW_SECTIONS = { commission: "deals", bill: "mail", lottery: "lottery" };

function manualSection(view: View): string {
  const [decision] = Object.values(view.pending);
  if (isThrow(decision)) return THROW_SECTIONS[decision.purpose];
  if (decision?.type === "offer" && view.cards[decision.card].kind === "insurance") return "mail";
  return decision ? SECTIONS[decision.type] : "goal";
}

/** What a player has beside their cash: their sums, then their cards. */
function Holdings({ savings, debt, deals, mail, finished }: Player) {
  const money = useMoney();
  const column = (...holdings: [pocket: Pocket, sketch: Sketch, figure: number | string][]) =>
    holdings
      .filter(([, , figure]) => figure)
      .map(([pocket, sketch, figure]) => (
        <span key={pocket} data-pocket={pocket}>
          <Drawing of={sketch} />
          <span class="unseen">{t(`wallet.${pocket}`)}</span>
          {figure}
        </span>
      ));
  return (
    <span class="pd-holdings">
      <span class="pd-holdings-sums">
        {column(
          ["savings", MONEY.piggy, savings && briefSum(savings, money)],
          ["loans", MONEY.ballAndChain, debt && briefSum(-debt, money)],
        )}
      </span>
      <span class="pd-holdings-cards">
        {finished && <Icon of={Flag} />}
        {finished && <span class="unseen">{t("standing.finished")}</span>}
        {column(["deals", DAYS.tag, deals.length], ["mail", DAYS.oneLetter, mail.length])}
      </span>
    </span>
  );
}

function standing(view: View, seat: Seat): Standing {
  const player = playerAt(view, seat);
  return {
    cash: player.cash,
    fortune: player.capital,
    out: player.resigned ? t("standing.resigned") : undefined,
    detail: <Holdings {...player} />,
    rowClass: "pd-standing",
    parts: [
      { label: t("part.savings"), amount: player.savings },
      { label: t("part.loans"), amount: 0 - player.debt },
    ],
  };
}

const game: Game<View, Event, Hand> = {
  currency: "EUR",
  Stage,
  Controller,
  tell,
  explain,
  receipt,
  chapter,
  cue,
  step,
  standing,
  manualSection,
  progress: (view, seat = view.turn) =>
    t("progress", { month: playerAt(view, seat).month, months: view.months }),
  isInLastRound: isInLastMonth,
  runsAhead: true,
  // Once an answer is sealed, a shared screen shows nothing of it, and so has nothing to hide.
  isSecret: (view, hand) => view.auction !== undefined && offered(hand, "pass").length > 0,
};

export default game;
