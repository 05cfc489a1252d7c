import { type Money, useConfirm, useMoney } from "tablee-kit";
import { paymentOf, useTownPreview, whole } from "../previews";
import type { Sale, TownControls, TownForecast } from "../wire";
import { t } from "../words";

/** What the player must be told before a sale, unless it can be undone or loses nothing. */
function warningOf(forecast: TownForecast | undefined, money: Money) {
  const payment = paymentOf(forecast);
  if (!forecast || !payment) return { title: t("ask.unknown"), body: t("ask.unknown.body") };
  if (forecast.undoable) return undefined;
  const { amount, gain } = payment;
  const loss = gain === undefined ? forecast.before.fortune - forecast.after.fortune : -gain;
  const figures = { money: money(amount), loss: money(loss) };
  const body = t(gain === undefined ? "ask.fortune" : "ask.shares", figures);
  return loss > 0 ? { title: t("ask.loss"), body } : undefined;
}

/** A sale of any kind: its preview, what it fetches, and a way to make it that asks before a loss. */
export function useSale(
  { seat, send }: TownControls,
  sale: Sale | undefined,
  { isAdvised = false } = {},
) {
  const money = useMoney();
  const preview = useTownPreview(seat, sale);
  // The confirmation closes if the price changes.
  const confirm = useConfirm(JSON.stringify(sale));
  const payment = paymentOf(whole(preview));
  const sell = async () => {
    const warning = warningOf(whole(preview), money);
    const question = warning && { ...warning, yes: t("ask.sell"), isAdvised };
    if (!sale || (question && !(await confirm(question)))) return false;
    return send(sale);
  };
  return { preview, sell, proceeds: payment && money(payment.amount, { signed: true }) };
}
