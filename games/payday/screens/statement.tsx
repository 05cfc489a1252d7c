/** What this game writes in a player's statement. */
import { PlayerName, type Receipt, type Seat } from "tablee-kit";
import { Payslip } from "./shows/Payslip";
import { type CardId, type Event, squareAt, type Transfer, type View } from "./wire";
import { cardTitle, squareTitle, t } from "./words";

export function explain(payment: Transfer, seat: Seat, _move: Event[], view: View) {
  const other = payment.from === seat ? payment.to : payment.from;
  const label = t.rich(`paid.${payment.reason}`, {
    way: payment.from === seat ? "out" : "in",
    name: typeof other === "number" && <PlayerName seat={other} />,
  });
  const subject = payment.subject && titleOf(payment.subject, view);
  return subject ? t.rich("paid.for", { label, subject }) : label;
}

function titleOf(subject: CardId | number, view: View): string {
  return typeof subject === "number" ? squareTitle(squareAt(view, subject)) : cardTitle(subject);
}

export function chapter(event: Event, { months }: View) {
  if (event.type !== "payslip") return undefined;
  return { closes: t("progress", { month: event.month, months }), seat: event.seat };
}

export function receipt(event: Event): Receipt | undefined {
  if (event.type !== "payslip") return undefined;
  const body = (
    <div class="pd-receipt">
      <Payslip slip={event} />
    </div>
  );
  return { seat: event.seat, body };
}
