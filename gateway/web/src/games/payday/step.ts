import type { Seat } from "../../kit";
import { type Event, type Player, playerAt, type Transfer, type View } from "./wire";

/** The scene once an event has happened: only what the eye follows. */
export function step(view: View, event: Event, after: View): View {
  switch (event.type) {
    case "transfer":
      return transferred(view, event);
    case "turn_began":
      return { ...view, turn: event.seat };
    case "roll":
      return event.purpose === "move" ? answered(view, event.seat) : view;
    case "move": {
      const { month } = playerAt(event.cause === "new_month" ? after : view, event.seat);
      return changed(view, event.seat, { day: event.to, month });
    }
    case "bought":
    case "declined":
    case "sold":
    case "answered":
      return answered(view, event.seat);
    case "lottery_opened":
      return { ...view, lottery: { jackpot: event.jackpot, numbers: {} } };
    case "lottery_entered": {
      const numbers = { ...view.lottery?.numbers, [event.number]: event.seat };
      const jackpot = (view.lottery?.jackpot ?? 0) + view.figures.lottery.stake;
      return { ...answered(view, event.seat), lottery: { jackpot, numbers } };
    }
    case "lottery_drawn":
      return { ...view, lottery: undefined, pending: {} };
    case "auction_opened": {
      const auction = { ...event, seller: event.seat, bidders: after.auction?.bidders ?? [] };
      return { ...view, auction, pending: after.auction ? after.pending : {} };
    }
    case "auction_revealed":
    case "auction_cancelled":
      return { ...view, auction: undefined, pending: {} };
    case "payslip":
      return { ...answered(view, event.seat), payslip: undefined };
    default:
      return view;
  }
}

function changed(view: View, seat: Seat, change: Partial<Player>): View {
  return { ...view, players: { ...view.players, [seat]: { ...playerAt(view, seat), ...change } } };
}

function answered(view: View, seat: Seat): View {
  const { [seat]: _, ...pending } = view.pending;
  return { ...view, pending };
}

function transferred(view: View, { from, to, amount, reason }: Transfer): View {
  let scene = view;
  for (const [account, gain] of [
    [from, -amount],
    [to, amount],
  ] as const) {
    if (account === "pot") scene = { ...scene, pot: scene.pot + gain };
    if (typeof account !== "number") continue;
    const before = playerAt(scene, account);
    const cash = before.cash + gain;
    const savings = before.savings - (reason === "deposit" || reason === "withdrawal" ? gain : 0);
    const debt = before.debt + (reason === "loan" || reason === "repayment" ? gain : 0);
    scene = changed(scene, account, { cash, savings, debt, capital: cash + savings - debt });
  }
  return scene;
}
