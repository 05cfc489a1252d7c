import { type Manual, type ManualTable, number } from "tablee-kit";
import { Drawing, SQUARE_SKETCHES } from "./art/Drawing";
import { DAYS } from "./art/days";
import { type Rule, written } from "./rules";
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

const SECTIONS = {
  goal: ["goal"],
  turn: ["roll", "pot"],
  days: [],
  deals: ["deal", "commission"],
  mail: ["bill", "bill_by_die", "insurance", "gamble"],
  money: ["savings", "loan"],
  lottery: ["lottery"],
  payday: ["payday", "repay", "finished"],
  auction: ["selling_up", "auction"],
} satisfies Record<string, Rule[]>;

/** Before a game, the rulebook's figures under the options. */
function chosen({ options, money }: ManualTable<View>, { figures }: ManualFigures) {
  return {
    ...written({ figures, months: Number(options.months) }, money),
    cash: money(Number(options.starting_cash)),
    salary: money(Number(options.salary)),
    interest: number(Number(options.loan_interest) / 100, { style: "percent" }),
    commissionOn: String(options.commission_on),
    isRollOff: Boolean(options.lottery_roll_off),
    saving: String(options.saving),
    playersThrow: Boolean(options.players_throw),
  };
}

function valuesOf(table: ManualTable<View>, quoted: ManualFigures) {
  const { options, view, money } = table;
  const { days, windfalls, mishaps, die_bills, insurance } = quoted;
  // In a game of an earlier edition, it does not pay the table's salary.
  const clockChange = Object.values(view?.calendar ?? {}).find(
    (day) => day.kind === "clock_change",
  );
  const sums = {
    ...days,
    ...insurance,
    leastWindfall: windfalls.min,
    bestWindfall: windfalls.max,
    leastMishap: mishaps.min,
    worstMishap: mishaps.max,
    leastDieBill: die_bills.min,
    worstDieBill: die_bills.max,
    clock_change: clockChange?.amount ?? Number(options.salary),
    headStart: Number(options.head_start),
  };
  return {
    ...Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, money(sum)])),
    ...(view ? written(view, money) : chosen(table, quoted)),
    isAhead: Boolean(options.head_start) && (options.head_start_seats as number[]).length > 0,
  };
}

type Values = ReturnType<typeof valuesOf>;

function Days({ values }: { values: Values }) {
  return (
    <ul class="pd-legend">
      {DAY_KINDS.map((kind) => (
        <li key={kind}>
          <Drawing of={SKETCHES[kind]} />
          <p>
            {kind === "clock_change" ? t.rich("rule.clock") : <b>{t(`square.${kind}`)}</b>}{" "}
            {t.rich(`manual.day.${kind}`, values)}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Paragraph({ rule, values }: { rule: Rule; values: Values }) {
  const inForce = rule === "savings" && values.saving === "never" ? "no_savings" : rule;
  const say = (key: string) => t.has(key) && t.rich(key, values);
  return (
    <p data-rule={inForce}>
      {say(`rule.${inForce}`)} {say(`rule.${inForce}.more`)}
    </p>
  );
}

const manual: Manual<View, ManualFigures> = (table, figures) => {
  const values = valuesOf(table, figures);
  return (Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).map((id) => ({
    id,
    title: t(`manual.${id}`),
    body:
      id === "days" ? (
        <Days values={values} />
      ) : (
        SECTIONS[id].map((rule) => <Paragraph key={rule} {...{ rule, values }} />)
      ),
  }));
};

export default manual;
