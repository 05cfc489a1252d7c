/** Which rule an event teaches, and which a hint rests on. */
import type { Hint, Seat } from "tablee-kit";
import type { Rule } from "../rules";
import { isMarketLively, type Payment, type Town, type TownEvent } from "../wire";

/** By the reason of a payment. */
const PAID: Record<string, Rule> = {
  business: "shop",
  premises: "premises",
  upgrade: "storey",
  consumption: "visit",
  service: "service",
  rent: "rent",
  shares: "shares",
};
const RECEIVED: Record<string, Rule> = {
  consumption: "visit",
  salary: "salary",
  rent: "rent",
  loan: "loan",
  dividend: "dividend",
};

function topicOfPayment({ from, to, reason }: Payment, seat: Seat): Rule | undefined {
  if (from === seat) return PAID[reason];
  return to === seat ? RECEIVED[reason] : undefined;
}

export function topicOf(event: TownEvent, seat: Seat, view: Town): Rule | undefined {
  const when = (isConcerned: boolean, topic: Rule) => (isConcerned ? topic : undefined);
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

/** By the type of the advised move. */
const PLAYED: Record<string, Rule> = {
  roll_white: "walk",
  roll_all: "walk",
  roll_black: "salary",
  end_turn: "turn",
  open_business: "shop",
  upgrade: "storey",
  create_brand: "brand",
  buy_premises: "premises",
  accept_offer: "offer",
  decline_offer: "offer",
  pay_price: "asking",
  sell_shares: "debts",
  sell_premises: "debts",
  close_business: "debts",
  go_bankrupt: "debts",
};

export function ruleBehind({ command, reason }: Hint): Rule | undefined {
  return reason === "grows_network" ? "chain" : PLAYED[command.type];
}
