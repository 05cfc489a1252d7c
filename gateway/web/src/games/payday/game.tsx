import { type Game, money, type Seat } from "../../kit";
import { MONEY } from "./art/cards";
import { Drawing } from "./art/Drawing";
import { DAYS } from "./art/days";
import { Stage } from "./board/Stage";
import { Controller } from "./phone/Controller";
import { step } from "./step";
import { cue } from "./story";
import { type Decision, type Event, type Hand, type Player, playerAt, type View } from "./wire";
import { t } from "./words";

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

function manualSection(view: View): string {
  const [decision] = Object.values(view.pending);
  if (decision?.type === "offer" && view.cards[decision.card].kind === "insurance") return "mail";
  return decision ? SECTIONS[decision.type] : "goal";
}

/** What a player has beside their cash, as much of it as fits the line. */
function Holdings({ savings, debt, deals, mail, finished }: Player) {
  const holdings = [
    ["loans", MONEY.ballAndChain, debt && money(-debt)],
    ["savings", MONEY.piggy, savings && money(savings)],
    ["deals", DAYS.tag, deals.length],
    ["mail", DAYS.oneLetter, mail.length],
  ] as const;
  return (
    <span class="pd-holdings" data-clips>
      {finished && <span>{t("standing.finished")}</span>}
      {holdings
        .filter(([, , figure]) => figure)
        .map(([pocket, sketch, figure]) => (
          <span key={pocket}>
            <Drawing of={sketch} />
            <span class="unseen">{t(`wallet.${pocket}`)}</span>
            {figure}
          </span>
        ))}
    </span>
  );
}

function standing(view: View, seat: Seat) {
  const player = playerAt(view, seat);
  const out = player.resigned ? t("standing.resigned") : undefined;
  return { cash: player.cash, fortune: player.capital, out, detail: <Holdings {...player} /> };
}

const game: Game<View, Event, Hand> = {
  currency: "EUR",
  Stage,
  Controller,
  cue,
  step,
  standing,
  manualSection,
  progress: (view) =>
    t("progress", { month: playerAt(view, view.turn).month, months: view.months }),
  // Those who passed are hidden like those who bid, or the difference would tell.
  isSecret: (view) => view.auction !== undefined,
};

export default game;
