/** Tells a player who is asked nothing where they stand, and why. */
import { type Money, type Seat, useMoney } from "tablee-kit";
import { playerAt, type View } from "../wire";
import { t } from "../words";
import type { Panel } from "./panel";

/** Whether the seat has answered in the open auction. A bid and a pass look alike here. */
export function hasSealed({ auction, pending }: View, seat: Seat): boolean {
  return Boolean(auction?.bidders.includes(seat)) && !(seat in pending);
}

export function Onlooker({ panel, shown }: { panel: Panel; shown: View }) {
  const money = useMoney();
  const words = position(panel, shown, money);
  return words ? <p class="pd-note">{words}</p> : null;
}

function position(
  { view, seat, hand, shared }: Panel,
  shown: View,
  money: Money,
): string | undefined {
  if (hand.left_out && (shown.auction || shown.lottery)) {
    const { reason, needed = 0 } = hand.left_out;
    return t(`left_out.${reason}`, { amount: money(needed) });
  }
  if (shown.auction && hasSealed(view, seat)) {
    if (view.auction?.timed_out?.includes(seat)) return t("act.bid.timed_out");
    // A seat that a host has handed over is not told its earlier bid either.
    if (shared || hand.bid === undefined) return t("act.bid.answered");
    return t("act.bid.sealed", { amount: money(hand.bid) });
  }
  return playerAt(shown, seat).finished && !view.result ? t("act.finished") : undefined;
}
