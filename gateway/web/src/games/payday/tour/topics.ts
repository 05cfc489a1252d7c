import type { Seat } from "../../../kit";
import { type Card, type Event, type Message, squareAt, type Transfer, type View } from "../wire";

type Topic = Message extends infer One
  ? One extends `tour.lesson.${infer Id}`
    ? Id
    : never
  : never;

const DRAWN: Partial<Record<Card["kind"], Topic>> = {
  deal: "deal",
  bill: "bill",
  doctor: "bill_by_die",
  garage: "bill_by_die",
  holiday: "bill_by_die",
  insurance: "insurance",
  gamble: "gamble",
};

function topicOfPayment({ from, to, reason }: Transfer, seat: Seat): Topic | undefined {
  if (from !== seat && to !== seat) return undefined;
  if (from === "pot" || to === "pot") return "pot";
  if (reason === "loan") return "loan";
  if (reason === "salary") return "payday";
  return reason === "deposit" ? "savings" : undefined;
}

export function topicOf(event: Event, seat: Seat, view: View): Topic | undefined {
  const when = (isConcerned: boolean, topic?: Topic) => (isConcerned ? topic : undefined);
  switch (event.type) {
    case "transfer":
      return topicOfPayment(event, seat);
    case "draw":
      return when(event.seat === seat, DRAWN[view.cards[event.card].kind]);
    case "square":
      return when(event.seat === seat && squareAt(view, event.day).kind === "sale", "sale");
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
