import type { BySeat } from "../../core/protocol";
import { t } from "../../kit/language";
import type { Money } from "../../kit/numbers";
import { Token, useColour } from "../../kit/Player";
import { useMoney, useSitting } from "../../kit/sitting";
import "./chart.css";

const WHOLE_STEPS = Array.from({ length: 12 }, (_, n) =>
  [1, 2, 5].map((one) => one * 10 ** n),
).flat();
/** How many steps each axis has at most. The chart may be as little as six lines of text high. */
const MOST_STEPS = { across: 8, up: 4 };
/** Lines that end closer than this, in percent of the height, would hide each other's character. */
const CROWDED = 14;

/** Round figures, evenly spaced, from `low` or below to `high` or above. */
function ticks(low: number, high: number, most: number): number[] {
  const stepsOf = (size: number) => Math.ceil(high / size) - Math.floor(low / size);
  const step = WHOLE_STEPS.find((size) => stepsOf(size) <= most) ?? high - low;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(1, stepsOf(step)) + 1 }, (_, n) => (first + n) * step);
}

/** Amounts in their short form, such as "$12K", unless that would round one of them. */
function labels(amounts: number[], money: Money): string[] {
  const isExact = (amount: number) => {
    const unit = 1000 ** Math.floor(Math.log10(Math.abs(amount) || 1) / 3);
    return (amount * 10) % unit === 0;
  };
  const compact = amounts.every(isExact);
  return amounts.map((amount) => money(amount, { compact }));
}

function Line({ seat, points }: { seat: number; points: number[][] }) {
  return <polyline points={points.join(" ")} stroke={useColour(seat)} />;
}

/**
 * Fortunes or points over time. Each line ends at its player's character, so colour is not the only key.
 * All is placed in percent, so that the chart fills any box, on a screen or on paper.
 */
export function FortuneChart({ history }: { history: BySeat<number[]> }) {
  const money = useMoney();
  const fortunes = Object.values(history).flat();
  const amounts = ticks(Math.min(...fortunes), Math.max(...fortunes), MOST_STEPS.up);
  const [low = 0, high = 0] = [amounts[0], amounts.at(-1)];
  const last = Math.max(1, ...Object.values(history).map((line) => line.length - 1));
  const periods = ticks(0, last, MOST_STEPS.across).filter((period) => period <= last);
  const x = (period: number) => (100 * period) / last;
  const y = (amount: number) => (100 * (high - amount)) / (high - low);
  const lines = Object.entries(history).map(([seat, line]) => ({
    seat: Number(seat),
    points: line.map((amount, period) => [x(period), y(amount)]),
    end: { left: x(line.length - 1), top: y(line.at(-1) ?? 0), back: 0 },
  }));
  lines.forEach(({ end }, index) => {
    const near = lines
      .slice(0, index)
      .map((other) => other.end)
      .filter(({ left, top }) => left === end.left && Math.abs(top - end.top) < CROWDED);
    while (near.some(({ back }) => back === end.back)) end.back++;
  });

  const caption = t(useSitting().currency ? "podium.chart" : "podium.chart.points");
  return (
    <figure class="fortunes">
      <figcaption>{caption}</figcaption>
      <div class="fortunes-plot" role="img" aria-label={caption}>
        <div class="fortunes-amounts">
          {labels(amounts, money).map((label) => (
            <small key={label}>{label}</small>
          ))}
        </div>
        <div class="fortunes-lines">
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={amounts.map((amount) => `M0 ${y(amount)}H100`).join("")} />
            {lines.map(({ seat, points }) => (
              <Line key={seat} seat={seat} points={points} />
            ))}
          </svg>
          {periods.map((period) => (
            <small key={period} style={{ left: `${x(period)}%` }}>
              {period}
            </small>
          ))}
          {lines.map(({ seat, end: { left, top, back } }) => (
            <span key={seat} style={{ left: `calc(${left}% - ${back}em)`, top: `${top}%` }}>
              <Token seat={seat} />
            </span>
          ))}
        </div>
      </div>
    </figure>
  );
}
