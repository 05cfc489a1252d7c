import type { ComponentChildren } from "preact";
import type { Manual, ManualTable, Money } from "../../kit";
import { Drawing, SQUARE_SKETCHES } from "./art/Drawing";
import { DAYS } from "./art/days";
import type { ManualFigures, View } from "./wire";
import { t } from "./words";
import "./style.css";

const SKETCHES = { mail: DAYS.twoLetters, ...SQUARE_SKETCHES, sunday: DAYS.sun };
const DAY_KINDS = [
  "mail",
  "deal",
  "sale",
  "event",
  "sunday",
  "contest",
  "weekend_away",
  "election",
  "birthday",
  "charity_concert",
  "groceries",
  "clock_change",
  "lottery",
  "payday",
] as const;

const TAGS = { p: (words: ComponentChildren) => <p>{words}</p> };

/** The figures that no option changes. Sums take the table's currency. */
function printed(
  { figures, days, windfalls, mishaps, die_bills, insurance }: ManualFigures,
  money: Money,
) {
  const { savings, lottery } = figures;
  const sums = {
    ...days,
    ...insurance,
    ...lottery,
    leastWindfall: windfalls.min,
    bestWindfall: windfalls.max,
    leastMishap: mishaps.min,
    worstMishap: mishaps.max,
    leastDieBill: die_bills.min,
    worstDieBill: die_bills.max,
    step: figures.step,
    topStake: figures.gamble.max_stake,
    leastSavings: savings.minimum,
    savingsInterest: savings.interest,
    bracket: savings.bracket,
    withdrawalFee: savings.withdrawal_fee,
    loan: figures.loan.amount,
  };
  const written = Object.entries(sums).map(([name, sum]): [string, string] => [name, money(sum)]);
  return { ...TAGS, ...Object.fromEntries(written), lastDay: savings.last_day };
}

/** A game of an earlier edition has figures that its options do not tell. */
function houseRules({ options, view, money }: ManualTable<View>) {
  const seatsAhead = options.head_start_seats as number[];
  const clockChange = Object.values(view?.calendar ?? {}).find(
    (day) => day.kind === "clock_change",
  );
  return {
    cash: money(Number(options.starting_cash)),
    salary: money(Number(options.salary)),
    clock_change: money(clockChange?.amount ?? Number(options.salary)),
    headStart: money(Number(options.head_start)),
    isAhead: Boolean(options.head_start) && seatsAhead.length > 0,
    interest: options.loan_interest,
    commissionOn: options.commission_on,
    isRollOff: options.lottery_roll_off,
    saving: view?.figures.savings.allowed ?? options.saving,
    playersThrow: view?.figures.players_throw ?? options.players_throw,
  };
}

function Days({ values }: { values: ReturnType<typeof printed> }) {
  return (
    <ul class="pd-legend">
      {DAY_KINDS.map((kind) => (
        <li key={kind}>
          <Drawing of={SKETCHES[kind]} />
          <p>
            <b>{t(`square.${kind}`)}</b> {t.rich(`manual.day.${kind}`, values)}
          </p>
        </li>
      ))}
    </ul>
  );
}

const SECTIONS = [
  "goal",
  "turn",
  "days",
  "deals",
  "mail",
  "money",
  "lottery",
  "payday",
  "auction",
] as const;

const manual: Manual<View, ManualFigures> = (table, figures) => {
  const values = { ...printed(figures, table.money), ...houseRules(table) };
  return SECTIONS.map((id) => ({
    id,
    title: t(`manual.${id}`),
    body: id === "days" ? <Days values={values} /> : t.rich(`manual.${id}.text`, values),
  }));
};

export default manual;
