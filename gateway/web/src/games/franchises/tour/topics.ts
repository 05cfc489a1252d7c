import type { Seat } from "../../../kit";
import { isMarketLively, type Payment, type Town, type TownEvent } from "../wire";
import type { Key } from "../words";

type Topic = Key extends infer One ? (One extends `tour.lesson.${infer Id}` ? Id : never) : never;

/** By the reason of a payment. */
const PAID: Record<string, Topic> = {
  business: "shop",
  premises: "premises",
  upgrade: "storey",
  consumption: "visit",
  service: "service",
  rent: "rent",
  shares: "shares",
};
const RECEIVED: Record<string, Topic> = {
  consumption: "customer",
  salary: "salary",
  rent: "landlord",
  loan: "loan",
  dividend: "dividend",
};

function topicOfPayment({ from, to, reason }: Payment, seat: Seat): Topic | undefined {
  if (from === seat) return PAID[reason];
  return to === seat ? RECEIVED[reason] : undefined;
}

export function topicOf(event: TownEvent, seat: Seat, view: Town): Topic | undefined {
  const when = (isConcerned: boolean, topic: Topic) => (isConcerned ? topic : undefined);
  switch (event.type) {
    case "transfer":
      return topicOfPayment(event, seat);
    case "roll":
      return when(
        event.seat === seat && view.board.extra_rolls.includes(event.square ?? -1),
        "metro",
      );
    case "card":
      return when(event.seat === seat, "card");
    case "branded":
      return when(event.seat === seat, "brand");
    case "offered":
      return when(event.terms.seller === seat, "offer");
    case "declined":
      return when(event.terms.buyer === seat && event.asking !== undefined, "asking");
    case "tipped":
      return "tip";
    case "closing_bell":
      return when(isMarketLively(view), "bell");
    default:
      return undefined;
  }
}
