import { type Game, money } from "../../kit";
import { Stage } from "./board/Stage";
import { Controller } from "./controls/Controller";
import { step } from "./scene";
import { cue } from "./story";
import { playerOf, type Town, type TownEvent } from "./wire";
import { t } from "./words";
import { netWorth } from "./worth";

const franchises: Game<Town, TownEvent> = {
  currency: "USD",
  Stage,
  Controller,
  cue,
  step,
  progress: ({ round, rounds }) => t("progress", { round, rounds }),

  standing(view, seat, quotes) {
    const player = playerOf(view, seat);
    const { cash, bankrupt, resigned } = player;
    if (bankrupt) return { cash, fortune: 0, out: t(resigned ? "out.resigned" : "out.bankrupt") };
    const fortune = netWorth(player, quotes);
    return {
      cash,
      fortune,
      detail: t("in_all", { money: money(Math.round(fortune / 1000) * 1000, { compact: true }) }),
    };
  },

  manualSection(view) {
    if (view.result || playerOf(view, view.turn).cash < 0) return "end";
    if (Object.keys(view.offers).length > 0) return "offers";
    return playerOf(view, view.turn).square in view.premises ? "shops" : "turn";
  },

  mustAct: (view) => Object.values(view.offers)[0]?.seller,
};

export default franchises;
