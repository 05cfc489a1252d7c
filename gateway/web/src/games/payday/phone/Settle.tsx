/** Step 4 of payday: auctions, a repayment or a last bet, and then the bills. */

import { Button, money } from "../../../kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { Payslip } from "../shows/Payslip";
import { offered, playerAt } from "../wire";
import { t } from "../words";
import { Ask, Move, PASS } from "./Ask";
import { GambleButton } from "./Chance";
import { consequence, type Panel } from "./panel";
import { WithdrawFirst } from "./Savings";

function repayments({ hand }: Panel) {
  const [repay] = offered(hand, "repay");
  return Object.entries(repay?.preview.by_loans ?? {}).map(([loans, terms]) => ({
    loans: Number(loans),
    ...terms,
  }));
}

export function Settle(panel: Panel) {
  const { view, seat, hand, send, open } = panel;
  const [pass] = offered(hand, "pass");
  if (!view.payslip || !pass?.preview) return null;
  const choices = repayments(panel);
  // Repaying is the likely move, unless the bills would then need a new loan.
  const best = choices.filter(({ borrow }) => !borrow).pop();
  const bills = view.payslip.bills_total;
  const canAuction = offered(hand, "auction").length > 0;
  const lastMonth = playerAt(view, seat).month === view.months;
  const about = (
    <>
      {lastMonth && canAuction && <p class="pd-note">{t("act.auction.last")}</p>}
      <Payslip slip={view.payslip} settled={false} />
    </>
  );
  return (
    <Ask about={about}>
      {best ? (
        <Repay panel={panel} choice={best} kind="primary" />
      ) : (
        <Move
          send={send}
          command={PASS}
          kind="primary"
          aside={bills > 0 && money(bills)}
          hint={consequence(pass.preview)}
        >
          {t("act.settle", { bills: bills > 0 })}
        </Move>
      )}
      <div class="pd-others">
        {best && (
          <Move send={send} command={PASS} hint={consequence(pass.preview)}>
            {t("act.settle.keeping")}
          </Move>
        )}
        {choices.length > (best ? 1 : 0) && (
          <Button data-opens="repay" onClick={() => open("repay")}>
            {t(best ? "act.repay.fewer" : "act.repay.open")}
          </Button>
        )}
        {!lastMonth && choices.length === 0 && <WithdrawFirst {...panel} />}
        {canAuction && (
          <Button data-opens="auction" onClick={() => open("auction")}>
            <Drawing of={MONEY.gavel} /> {t("act.auction.open")}
          </Button>
        )}
        {lastMonth && <GambleButton {...panel} />}
      </div>
    </Ask>
  );
}

export function RepaySheet(panel: Panel) {
  return repayments(panel).map((choice) => (
    <Repay key={choice.loans} panel={panel} choice={choice} />
  ));
}

interface RepayProps {
  panel: Panel;
  choice: ReturnType<typeof repayments>[number];
  kind?: "primary";
}

function Repay({ panel: { send, open }, choice, kind }: RepayProps) {
  const { loans, cost, interest_saved } = choice;
  return (
    <Button
      kind={kind}
      data-command="repay"
      aside={money(cost)}
      hint={t("act.repay.hint", { saved: money(interest_saved), result: consequence(choice) })}
      onClick={async () => (await send({ type: "repay", loans })) && open()}
    >
      {t("act.repay", { count: loans })}
    </Button>
  );
}
