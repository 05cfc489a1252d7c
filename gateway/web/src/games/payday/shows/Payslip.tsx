import { Dice, money, PlayerName } from "../../../kit";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import type { Payslip as Slip } from "../wire";
import { cardTitle, signed, t } from "../words";

/** More bills than this would not fit on the TV: the rest share a line. */
const MOST_BILLS = 4;

interface Line {
  label: string;
  amount: number;
  die?: number;
  cancelled?: boolean;
}

function linesOf(slip: Slip): Line[] {
  const listed = slip.bills.length > MOST_BILLS ? MOST_BILLS - 1 : MOST_BILLS;
  const rest = slip.bills.slice(listed);
  return [
    { label: t("slip.salary"), amount: slip.salary },
    { label: t("slip.savings_interest"), amount: slip.savings_interest },
    { label: t("slip.loan_interest"), amount: -slip.loan_interest },
    { label: t("slip.other"), amount: slip.other },
    { label: t("slip.repaid"), amount: -slip.repaid },
    ...slip.bills
      .slice(0, listed)
      .map((bill) => ({ ...bill, label: cardTitle(bill.card), amount: -bill.amount })),
    {
      label: t("slip.bills", { count: rest.length }),
      amount: rest.reduce((sum, bill) => (bill.cancelled ? sum : sum - bill.amount), 0),
    },
    { label: t("slip.borrowed"), amount: slip.borrowed },
  ].filter((line) => line.amount !== 0);
}

export function Payslip({ slip, settled }: { slip: Slip; settled: boolean }) {
  const total = slip.cash_after - (settled ? 0 : slip.bills_total);
  return (
    <div class="pd-slip pd-panel paper">
      <header>
        <Drawing of={DAYS.banknotes} />
        <div>
          <b>{t("slip.title", { month: slip.month })}</b>
          <PlayerName seat={slip.seat} />
        </div>
      </header>
      <p class="soft">
        <span>{t("slip.cash_before")}</span>
        <b>{money(slip.cash_before)}</b>
      </p>
      {linesOf(slip).map(({ label, amount, die, cancelled }, index) => (
        <p key={label} style={{ "--order": index }}>
          <span>
            {label} {die && <Dice still values={[die]} />}
          </span>
          {cancelled ? (
            <b class="soft">
              {t("stamp.covered")} <s>{money(-amount)}</s>
            </b>
          ) : (
            <b class={amount > 0 ? "gain" : "loss"}>{signed(amount)}</b>
          )}
        </p>
      ))}
      <p class="pd-slip-total" data-overlay>
        <span>{t(settled ? "slip.cash_after" : "slip.open")}</span>
        <b>{money(total)}</b>
      </p>
    </div>
  );
}
