import { useMoney } from "tablee-kit";
import { playerOf, type TownControls } from "../wire";
import { t } from "../words";

/** A reminder of an overdraft, and of how it is put right. */
export function Debt({ view, seat, hand }: TownControls) {
  const money = useMoney();
  const { cash } = playerOf(view, seat);
  const words = hand.played_last ? "overdrawn.played_last" : "overdrawn";
  return cash < 0 && <p class="fr-alert">{t(words, { money: money(-cash) })}</p>;
}
