import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import type { BySeat, Player } from "../../core/protocol";
import { language, t } from "../../kit/language";
import type { Money } from "../../kit/numbers";
import { Token } from "../../kit/Player";
import { useMoney, useSitting } from "../../kit/sitting";

const WHOLE_STEPS = Array.from({ length: 12 }, (_, n) =>
  [1, 2, 5].map((one) => one * 10 ** n),
).flat();

/** Amounts in their short form, such as "$12K", unless that would round one of them. */
function labels(amounts: number[], money: Money): string[] {
  const isExact = (amount: number) => {
    const unit = 1000 ** Math.floor(Math.log10(Math.abs(amount) || 1) / 3);
    return (amount * 10) % unit === 0;
  };
  const compact = amounts.every(isExact);
  return amounts.map((amount) => money(amount, { compact }));
}

function draw(
  box: HTMLElement,
  players: Player[],
  history: BySeat<number[]>,
  onReady: (chart: uPlot) => void,
  money: Money,
) {
  const style = getComputedStyle(box);
  const em = Number.parseFloat(style.fontSize);
  const axis = {
    font: `500 ${Math.round(em)}px Fredoka`,
    stroke: style.getPropertyValue("--ink-soft"),
    grid: { stroke: style.getPropertyValue("--paper-shade") },
    ticks: { show: false },
  };
  const lines = players.map(({ seat }) => history[seat] ?? []);
  const periods = Array.from(
    { length: Math.max(...lines.map((line) => line.length)) },
    (_, n) => n,
  );
  const options: uPlot.Options = {
    width: box.clientWidth,
    height: box.clientHeight,
    padding: [em, em * 1.2, 0, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false } },
    axes: [
      { ...axis, size: em * 1.8, space: em * 3, incrs: [1, 2, 5, 10] },
      {
        ...axis,
        size: (_, written) =>
          em * Math.max(4.5, ...(written ?? []).map((one) => 1 + one.length * 0.6)),
        space: em * 2,
        incrs: WHOLE_STEPS,
        values: (_, amounts) => labels(amounts, money),
      },
    ],
    series: [
      {},
      ...players.map(({ colour }) => ({
        stroke: style.getPropertyValue(`--player-${colour}`),
        width: em / 4,
        points: { show: false },
      })),
    ],
    hooks: { ready: [onReady] },
  };
  return new uPlot(
    options,
    [periods, ...lines.map((line) => periods.map((n) => line[n] ?? null))],
    box,
  );
}

/** Where each line ends, in CSS pixels, moved back when the place is taken. */
function lineEnds(chart: uPlot, history: BySeat<number[]>) {
  const room = Number.parseFloat(getComputedStyle(chart.root).fontSize);
  const ends: { seat: number; left: number; top: number }[] = [];
  for (const [seat, line] of Object.entries(history)) {
    let left = chart.valToPos(line.length - 1, "x", true) / devicePixelRatio;
    const top = chart.valToPos(line.at(-1) ?? 0, "y", true) / devicePixelRatio;
    while (ends.some((end) => Math.hypot(end.left - left, end.top - top) < room)) left -= room / 4;
    ends.push({ seat: Number(seat), left, top });
  }
  return ends;
}

/** Fortunes over time. Each line ends at its player's character, so colour is not the only key. */
export function FortuneChart({ history }: { history: BySeat<number[]> }) {
  const money = useMoney();
  const { table, currency } = useSitting();
  const box = useRef<HTMLDivElement>(null);
  const [ready, setReady] = useState<uPlot>();
  const tongue = language.value;
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    let chart: uPlot | undefined;
    const sizes = new ResizeObserver(() => {
      chart?.destroy();
      chart = draw(
        element,
        table.seats.filter(({ seat }) => seat in history),
        history,
        setReady,
        money,
      );
    });
    sizes.observe(element);
    return () => {
      sizes.disconnect();
      chart?.destroy();
    };
  }, [table.seats, history, tongue, currency]);

  const caption = t("podium.chart");
  return (
    <figure class="fortunes">
      <figcaption>{caption}</figcaption>
      <div class="fortunes-plot" role="img" aria-label={caption}>
        <div ref={box} />
        {ready &&
          lineEnds(ready, history).map(({ seat, left, top }) => (
            <span key={seat} style={{ left: `${left}px`, top: `${top}px` }}>
              <Token seat={seat} />
            </span>
          ))}
      </div>
    </figure>
  );
}
