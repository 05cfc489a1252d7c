import { Fragment } from "preact";
import { Dice, PlayerName, useMoney } from "tablee-kit";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import type { CardId, Payslip as Slip } from "../wire";
import { cardTitle, signed, t } from "../words";
import { BlankDie } from "./BlankDie";

/** The TV sets a longer payslip in two columns. */
const LINES_IN_A_COLUMN = 9;

interface PayslipRow {
  label: string;
  amount: number;
  die?: number;
  cancelled?: boolean;
  card?: CardId;
}

function rowsOf(slip: Slip): PayslipRow[] {
  return [
    { label: t("slip.salary"), amount: slip.salary },
    { label: t("slip.savings_interest"), amount: slip.savings_interest },
    { label: t("slip.loan_interest"), amount: -slip.loan_interest },
    { label: t("slip.other"), amount: slip.other },
    { label: t("slip.repaid"), amount: -slip.repaid },
    ...slip.bills.map((bill) => ({ ...bill, label: cardTitle(bill.card), amount: -bill.amount })),
    { label: t("slip.borrowed"), amount: slip.borrowed },
  ].filter((line) => line.amount !== 0);
}

function Line({ label, amount, die, cancelled }: PayslipRow) {
  const money = useMoney();
  return (
    <>
      <span>
        {label} {die && <Dice still values={[die]} />}
      </span>
      {cancelled ? (
        <b class="soft">
          {t("stamp.covered")} <s>{money(-amount)}</s>
        </b>
      ) : (
        <b class={amount > 0 ? "gain" : "loss"}>{signed(amount, money)}</b>
      )}
    </>
  );
}

/** With `foldsBills`, the bills are details, and their sum stands for them on a short screen. */
export function Payslip({ slip, foldsBills }: { slip: Slip; foldsBills?: boolean }) {
  const money = useMoney();
  const lines = rowsOf(slip);
  const { to_throw: toThrow } = slip;
  const isLong = lines.length + (toThrow?.length ?? 0) > LINES_IN_A_COLUMN;
  const folded = foldsBills && slip.bills.length > 1 ? lines.filter(({ card }) => card) : [];
  return (
    <div class={`pd-slip pd-panel paper ${isLong ? "pd-long" : ""}`}>
      <header>
        <Drawing of={DAYS.banknotes} />
        <div>
          <b>{t("slip.title", { month: slip.month })}</b>
          <PlayerName seat={slip.seat} />
        </div>
      </header>
      <div class="pd-lines">
        <p class="soft">
          <span>{t("slip.cash_before")}</span>
          <b>{money(slip.cash_before)}</b>
        </p>
        {lines.map((line, index) => (
          <Fragment key={line.label}>
            <p
              style={{ "--order": index }}
              data-spare={folded.includes(line) ? "details" : undefined}
            >
              <Line {...line} />
            </p>
            {line === folded[folded.length - 1] && (
              <p data-instead>
                <Line
                  label={t("slip.bills", { count: folded.length })}
                  amount={0 - slip.bills_total}
                />
              </p>
            )}
          </Fragment>
        ))}
        {toThrow?.map((card) => (
          <p key={cardTitle(card)}>
            <span>{cardTitle(card)}</span>
            <BlankDie />
          </p>
        ))}
      </div>
      {!toThrow && (
        <p class="pd-slip-total">
          <span>{t(slip.after_bills === undefined ? "slip.cash_after" : "slip.open")}</span>
          <b>{money(slip.after_bills ?? slip.cash_after)}</b>
        </p>
      )}
    </div>
  );
}
