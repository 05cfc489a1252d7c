import { useMoney } from "tablee-kit";
import { TICK_MS } from "tablee-kit/market";
import { t } from "../words";
import { tone } from "./Change";

const TICKS_PER_MINUTE = 60_000 / TICK_MS;

function PriceCurve({ prices, class: name }: { prices: number[]; class: string }) {
  const points = prices.length > 1 ? prices : [...prices, ...prices];
  const low = Math.min(...points);
  const span = Math.max(...points) - low;
  const path = points
    .map((cents, index) => {
      const y = span === 0 ? 50 : 96 - (92 * (cents - low)) / span;
      return `${((100 * index) / (points.length - 1)).toFixed(1)} ${y.toFixed(1)}`;
    })
    .join("L");
  const change = (points[points.length - 1] ?? 0) - (points[0] ?? 0);
  return (
    <svg
      class={`fr-line ${name} ${tone(change)}`}
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path d={`M0 100L${path}V100z`} />
      <path d={`M${path}`} />
    </svg>
  );
}

export function Sparkline({ prices }: { prices: number[] }) {
  return <PriceCurve prices={prices} class="fr-sparkline" />;
}

/** `prices` is absent while the history cannot be fetched. */
export function Chart({ prices }: { prices?: number[] }) {
  const money = useMoney();
  if (!prices) return <p class="soft fr-fine">{t("market.no_chart")}</p>;
  const price = (cents = 0) => money(cents, { cents: true });
  const figures = {
    minutes: Math.ceil(prices.length / TICKS_PER_MINUTE),
    first: price(prices[0]),
    last: price(prices[prices.length - 1]),
    low: price(Math.min(...prices)),
    high: price(Math.max(...prices)),
  };
  return (
    <figure class="fr-chart">
      <PriceCurve prices={prices} class="" />
      <figcaption class="soft">
        {prices.length > 1 ? t("market.range", figures) : t("market.new")}
      </figcaption>
    </figure>
  );
}
