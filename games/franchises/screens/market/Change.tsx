import { TrendingDown, TrendingUp } from "lucide";
import { Icon, number } from "tablee-kit";

export const tone = (change: number) => (change > 0 ? "gain" : change < 0 ? "loss" : "soft");

export function Change({ fraction }: { fraction: number }) {
  const shown = Math.round(fraction * 1000) / 1000;
  return (
    <span class={`fr-change ${tone(shown)}`}>
      {shown !== 0 && <Icon of={shown > 0 ? TrendingUp : TrendingDown} />}
      {number(shown, { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 1 })}
    </span>
  );
}
