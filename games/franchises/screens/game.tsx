import { type Game, onDemand, useMoney } from "tablee-kit";
import { Controller } from "./controls/Controller";
import { cue } from "./cues";
import { isAside, step } from "./scene";
import { explain } from "./statement";
import { tell } from "./story";
import { playerOf, type Town, type TownEvent, type TownHand } from "./wire";
import { t } from "./words";
import "./style.css";

function InAll({ fortune }: { fortune: number }) {
  const money = useMoney();
  return t("in_all", { money: money(Math.round(fortune / 1000) * 1000, { compact: true }) });
}

const franchises: Game<Town, TownEvent, TownHand> = {
  currency: "USD",
  Stage: onDemand(() => import("./stage/Stage")),
  Controller,
  tell,
  explain,
  chapter: (event) =>
    event.type === "round_began" ? t("chapter", { round: event.round }) : undefined,
  cue,
  isAside,
  step,
  progress: ({ round, rounds }) => t("progress", { round, rounds }),

  standing(view, seat) {
    const { cash, assets, loan = 0, bankrupt, resigned } = playerOf(view, seat);
    if (bankrupt) return { cash, fortune: 0, out: t(resigned ? "out.resigned" : "out.bankrupt") };
    const parts = [
      { label: t("standing.assets"), amount: assets },
      {
        label: t(view.result ? "part.shares" : "standing.shares"),
        amount: view.portfolios[seat] ?? 0,
      },
      { label: t("part.loan"), amount: -loan },
    ].filter(({ amount }) => amount !== 0);
    const fortune = view.fortunes[seat] ?? 0;
    return {
      cash,
      fortune,
      parts,
      detail: <InAll fortune={fortune} />,
    };
  },

  manualSection(view) {
    if (view.result || playerOf(view, view.turn).cash < 0) return "end";
    if (Object.keys(view.offers).length > 0) return "offers";
    return playerOf(view, view.turn).square in view.premises ? "shops" : "turn";
  },

  runsAhead: true,
  isSecret: () => false,
  mustAct: (view) => Object.values(view.offers)[0]?.seller,
};

export default franchises;
