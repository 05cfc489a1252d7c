/** Which rule an event teaches, and which a hint rests on. */
import type { Hint, Seat } from "tablee-kit";
import type { Rule } from "../rules";
import { type Card, type Event, isThrow, squareAt, type Transfer, type View } from "../wire";

const DRAWN: Partial<Record<Card["kind"], Rule>> = {
  deal: "deal",
  bill: "bill",
  doctor: "bill_by_die",
  garage: "bill_by_die",
  holiday: "bill_by_die",
  insurance: "insurance",
  gamble: "gamble",
};

function topicOfPayment({ from, to, reason }: Transfer, seat: Seat): Rule | undefined {
  if (from !== seat && to !== seat) return undefined;
  if (from === "pot" || to === "pot") return "pot";
  if (reason === "loan") return "loan";
  if (reason === "salary") return "payday";
  return reason === "deposit" ? "savings" : undefined;
}

export function topicOf(event: Event, seat: Seat, view: View): Rule | undefined {
  const when = (isConcerned: boolean, topic?: Rule) => (isConcerned ? topic : undefined);
  switch (event.type) {
    case "transfer":
      return topicOfPayment(event, seat);
    case "draw":
      return when(event.seat === seat, DRAWN[view.cards[event.card].kind]);
    case "square":
      return when(event.seat === seat && squareAt(view, event.day).kind === "sale", "deal");
    case "move":
      return when(event.seat === seat && event.cause === "clock_change", "clock");
    case "commission_opened":
      return when(event.rivals.includes(seat), "commission");
    case "lottery_opened":
      return "lottery";
    case "auction_opened":
      return when(event.bidders.includes(seat), "auction");
    case "finished":
      return when(event.seat === seat, "finished");
    default:
      return undefined;
  }
}

const THROWN: Record<string, Rule> = {
  commission: "commission",
  bill: "bill_by_die",
  lottery: "lottery",
};
/** At payday, by the type of the advised move. */
const SETTLED: Record<string, Rule> = { auction: "selling_up", gamble: "gamble", repay: "repay" };

export function ruleBehind({ command, reason }: Hint, seat: Seat, view: View): Rule | undefined {
  const decision = view.pending[seat];
  switch (decision?.type) {
    case "roll":
      return isThrow(decision) ? THROWN[decision.purpose] : "roll";
    case "offer":
      return DRAWN[view.cards[decision.card].kind];
    case "sale":
      return "deal";
    case "shortfall":
      return "loan";
    case "lottery":
      return "lottery";
    case "settle":
      return SETTLED[command.type] ?? (reason === "nothing_to_settle" ? "payday" : "repay");
    case "bid":
      return "auction";
    default:
      return undefined;
  }
}
