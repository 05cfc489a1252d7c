/** Step 4 of payday: auctions, a repayment or a last bet, and then the bills. */

import { Button, type Money, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { Payslip } from "../shows/Payslip";
import { type Action, advised, blocked, isInLastMonth, offered } from "../wire";
import { cardTitle, t } from "../words";
import { type Answer, Answers, opening, PASS, playing, Subject, unaffordable } from "./Ask";
import { lotTerms } from "./Auction";
import { betTerms, betting } from "./Chance";
import { Consequence } from "./Consequence";
import type { Panel } from "./panel";
import { savingsInstead } from "./Savings";

export function Settle(panel: Panel) {
  const money = useMoney();
  const { view, seat, hand } = panel;
  if (!view.payslip) return null;
  const bills = view.payslip.bills_total;
  const pass = playing(panel, PASS, {
    children: advised(hand, "repay") ? t("act.settle.keeping") : t("act.settle", { bills }),
    aside: bills > 0 && hand.advice?.type === "pass" && money(bills),
    smallPrint: <Consequence seat={seat} command={PASS} />,
  });
  return (
    <>
      <Subject>
        <Payslip slip={view.payslip} foldsBills />
      </Subject>
      <Answers
        panel={panel}
        of={[
          pass,
          ...repayments(panel, money),
          ...auctions(panel, money),
          ...lastBet(panel, money),
          savingsInstead(panel, money),
        ]}
      />
    </>
  );
}

// Each kind of move gives the one that is advised, if any, then a way to the others of its kind.

function repayments(panel: Panel, money: Money) {
  const { hand } = panel;
  const [tooDear] = blocked(hand, "repay");
  if (tooDear)
    return [unaffordable("repay", t("act.repay", { count: 1 }), tooDear.preview.least, money)];
  const [repay] = offered(hand, "repay");
  if (!repay) return [];
  const best = advised(hand, "repay") && repaying(panel, repay, Number(hand.advice?.loans), money);
  const children = t(best ? "act.repay.fewer" : "act.repay.open");
  return [best, (!best || repay.choices.loans.max > 1) && opening(panel, "repay", { children })];
}

function auctions(panel: Panel, money: Money) {
  const best = advised(panel.hand, "auction");
  const hasOthers = offered(panel.hand, "auction").some((lot) => lot !== best);
  const children = (
    <>
      <Drawing of={MONEY.gavel} /> {t("act.auction.open")}
    </>
  );
  if (blocked(panel.hand, "auction").length > 0) {
    return [
      opening(panel, "auction", { children, disabled: true, smallPrint: t("act.auction.solvent") }),
    ];
  }
  return [
    best &&
      playing(panel, best.command, {
        children: t("act.auction", { card: cardTitle(best.command.card) }),
        smallPrint: lotTerms(best, money),
      }),
    hasOthers && opening(panel, "auction", { children }),
  ];
}

function lastBet(panel: Panel, money: Money) {
  const { view, seat, hand } = panel;
  const best = advised(hand, "gamble");
  if (!best) return isInLastMonth(view, seat) ? [betting(panel, money)] : [];
  const amount = Number(hand.advice?.amount);
  const bet = playing(
    panel,
    { ...best.command, amount },
    { children: t("act.gamble"), aside: money(amount), smallPrint: betTerms(best, amount, money) },
  );
  return [bet, { ...betting(panel, money), children: t("act.gamble.other") }];
}

export function RepaySheet(panel: Panel) {
  const money = useMoney();
  const [repay] = offered(panel.hand, "repay");
  if (!repay) return null;
  return Object.keys(repay.preview.by_loans).map((loans) => (
    <Button key={loans} {...repaying(panel, repay, Number(loans), money)} />
  ));
}

function repaying(panel: Panel, repay: Action<"repay">, loans: number, money: Money): Answer {
  const { cost = 0, interest_saved = 0 } = repay.preview.by_loans[loans] ?? {};
  const command = { ...repay.command, loans };
  return playing(panel, command, {
    children: t("act.repay", { count: loans }),
    aside: money(cost),
    smallPrint: (
      <>
        <Consequence seat={panel.seat} command={command} />{" "}
        {t("act.repay.small_print", {
          sign: interest_saved < 0 ? "loss" : interest_saved ? "gain" : "none",
          amount: money(Math.abs(interest_saved)),
        })}
      </>
    ),
  });
}
