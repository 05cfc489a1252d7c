import type { ComponentChildren } from "preact";
import { type Money, PlayerName, type Seat, useMoney } from "tablee-kit";
import { Drawing, squareSketch } from "../art/Drawing";
import type { Sketch } from "../art/shapes";
import { playerAt, type Square, squareAt, type View } from "../wire";
import { squareId, squareTitle, t } from "../words";

interface Props {
  seat: Seat;
  sketch: Sketch;
  /** The kind of square or card whose colour it takes. */
  tone: string;
  title: string;
  children?: ComponentChildren;
}

/** A drawing, a headline and what comes of it. */
export function Notice({ seat, sketch, tone, title, children }: Props) {
  return (
    <div class={`pd-notice pd-panel paper pd-is-${tone}`}>
      <Drawing of={sketch} />
      <div>
        <PlayerName seat={seat} />
        <p class="pd-headline">{title}</p>
        <p class="pd-outcome">{children}</p>
      </div>
    </div>
  );
}

export function DayNotice({ view, seat, day }: { view: View; seat: Seat; day: number }) {
  const money = useMoney();
  const square = squareAt(view, day);
  const quip = `notice.${squareId(square)}`;
  return (
    <Notice
      seat={seat}
      sketch={squareSketch(square, day)}
      tone={square.kind}
      title={t.has(quip) ? t(quip) : squareTitle(square)}
    >
      {effect(square, view, seat, money)}
    </Notice>
  );
}

function effect(square: Square, view: View, seat: Seat, money: Money): string | undefined {
  switch (square.kind) {
    case "expense":
      return t("effect.expense", { amount: money(square.amount), to: square.to });
    case "prize":
    case "election":
    case "birthday":
      return t(`effect.${square.kind}`, { amount: money(square.amount) });
    case "sunday":
    case "clock_change":
      return t(`effect.${square.kind}`);
    case "sale":
      return t("effect.sale", { deals: playerAt(view, seat).deals.length });
    case "payday":
      return t("effect.payday", { amount: money(view.figures.salary) });
    default:
      return undefined;
  }
}
