/** A game is scored in money if its table has a currency, and otherwise in points. */
import type { Standing } from "./game";
import { t } from "./language";
import { moneyIn } from "./numbers";
import { useSitting } from "./sitting";

/** The figure beside a player's name. There is none while points are hidden. */
export const figureOf = ({ cash, points }: Standing) => cash ?? points;

/** What the ranking goes by. */
export const scoreOf = (standing: Standing) => standing.fortune ?? figureOf(standing);

/** Writes "$1,500" or "12 points", and nothing for a score that is hidden. */
export function scoresIn(currency?: string): (score?: number) => string {
  return (score) =>
    score === undefined ? "" : currency ? moneyIn(currency)(score) : t("points", { score });
}

export function useScores() {
  return scoresIn(useSitting().currency);
}
