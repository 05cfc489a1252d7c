/** Puts into words what the rules say that a move would do. Every figure here is theirs. */
import { type Command, type Money, Previewed, type Seat, useMoney, usePreview } from "tablee-kit";
import type { Event, Finances } from "../wire";
import { cardTitles, sentences, t } from "../words";

interface Props {
  seat: Seat;
  /** Absent while an amount is unreadable. */
  command?: Command;
  /** Adds what the move does to the savings book's interest. */
  withInterest?: boolean;
}

export function Consequence({ seat, command, withInterest }: Props) {
  const money = useMoney();
  return (
    <Previewed preview={usePreview<Finances, Event>(seat, command)}>
      {(preview) =>
        "after" in preview &&
        sentences(
          ...preview.events.map((event) => cost(event, seat, money)),
          preview.after.missing
            ? t("will.lack", { amount: money(preview.after.missing) })
            : t("will.leave", { amount: money(preview.after.cash) }),
          withInterest && interest(preview.before, preview.after, money),
        )
      }
    </Previewed>
  );
}

/** What a move brings about beside the payment that it names. */
function cost(event: Event, seat: Seat, money: Money): string | undefined {
  if (event.type === "finished" && event.seat === seat && event.unsold.length) {
    return t("will.lose", { cards: cardTitles(event.unsold) });
  }
  if (event.type !== "transfer") return undefined;
  const amount = money(event.amount);
  if (event.reason === "withdrawal_fee" && event.from === seat) return t("will.fee", { amount });
  if (event.reason !== "loan" || event.to !== seat) return undefined;
  return event.interest
    ? t("will.borrow", { amount, interest: money(event.interest) })
    : t("will.borrow.free", { amount });
}

function interest(before: Finances, after: Finances, money: Money): string | undefined {
  if (!before.savings_interest && !after.savings_interest) return undefined;
  const [was, amount] = [money(before.savings_interest), money(after.savings_interest)];
  return was === amount ? t("will.earn.same", { amount }) : t("will.earn", { amount, was });
}
