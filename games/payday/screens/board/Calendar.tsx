import { useMemo } from "preact/hooks";
import { language, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing, Shapes, squareSketch } from "../art/Drawing";
import { DAYS } from "../art/days";
import { disc, GOLD } from "../art/shapes";
import { type Square, squareAt } from "../wire";
import { briefSum, squareTitle, t } from "../words";
import { Heading } from "./Heading";
import { Pawns } from "./Pawns";

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const WORTH_OF_A_COIN = 150;
/** Where coins settle in the jar, from the bottom up. */
const COINS = [
  [15, 39],
  [24, 39],
  [33, 39],
  [19.5, 32],
  [28.5, 32],
  [13.5, 27],
  [34.5, 27],
  [24, 25],
  [17, 20],
  [31, 20],
] as const;

/** The board, the same on the TV and as a phone's small map. */
export function Calendar({ scene, caption }: Parameters<typeof Heading>[0]) {
  const { view } = scene;
  // The days never change: Preact skips elements that it has already drawn.
  const fixed = useMemo(
    () => ({
      start: <Day day={0} square={squareAt(view, 0)} />,
      week: <Week />,
      days: Object.entries(view.calendar)
        .slice(1)
        .map(([day, square]) => <Day key={day} day={Number(day)} square={square} />),
    }),
    [language.value],
  );
  return (
    <div class="pd-calendar paper">
      <div class="pd-heading">
        {fixed.start}
        <Heading scene={scene} caption={caption} />
      </div>
      {fixed.week}
      <div class="pd-days">
        {fixed.days}
        <div class="pd-day pd-bank" data-account="bank">
          <Drawing of={DAYS.bank} />
          <span class="pd-day-title">{t("bank")}</span>
        </div>
        <Pot amount={view.pot} face={view.figures.pot_face} />
        <Pawns scene={scene} />
      </div>
    </div>
  );
}

function Week() {
  const weekday = new Intl.DateTimeFormat(language.value, { weekday: "long" });
  // January 2024 began on a Monday, as every month does here.
  return (
    <div class="pd-week" aria-hidden="true">
      {WEEK.map((day) => (
        <span key={day}>{weekday.format(new Date(2024, 0, day))}</span>
      ))}
    </div>
  );
}

function Day({ day, square }: { day: number; square: Square }) {
  const money = useMoney();
  const gains = square.kind === "prize" || square.kind === "birthday";
  const priced = "amount" in square && square.kind !== "clock_change";
  // A phone's map has room for one short word, or for the sum.
  const label = `map.${square.kind}`;
  return (
    <div class={`pd-day pd-is-${square.kind}`}>
      {day > 0 && <b class="pd-date">{day}</b>}
      <Drawing of={squareSketch(square, day)} />
      <span class="pd-day-title">{squareTitle(square)}</span>
      {!priced && (
        <span class="pd-day-label" aria-hidden="true">
          {t.has(label) ? t(label) : squareTitle(square)}
        </span>
      )}
      {priced && (
        <b class={`pd-sum ${gains ? "gain" : "loss"}`}>
          {briefSum(gains ? square.amount : -square.amount, money, { signed: true })}
        </b>
      )}
      {square.kind === "mail" && square.cards > 1 && <b class="pd-sum">×{square.cards}</b>}
    </div>
  );
}

function Pot({ amount, face }: { amount: number; face: number }) {
  const money = useMoney();
  const coins = COINS.slice(0, Math.ceil(amount / WORTH_OF_A_COIN));
  return (
    <div class="pd-day pd-pot" data-account="pot">
      <svg class="pd-art" viewBox="0 0 48 48" aria-hidden="true">
        <Shapes of={[...MONEY.jar, ...coins.map(([x, y]) => [GOLD, disc(x, y, 4.5)] as const)]} />
      </svg>
      <div>
        <span>{t("pot")}</span>
        <b key={amount} class="pop">
          {money(amount)}
        </b>
        <span>{t("pot.small_print", { face })}</span>
      </div>
    </div>
  );
}
