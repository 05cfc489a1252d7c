import type { Seat } from "tablee-kit";
import {
  type CardId,
  type Event,
  type EventOf,
  type Payslip,
  type Player,
  playerAt,
  type Reason,
  type Transfer,
  type View,
} from "./wire";

/** The figure, beside the cash, that the eye expects to change with a transfer. */
const POCKETS: Partial<Record<Reason, "savings" | "debt">> = {
  deposit: "savings",
  withdrawal: "savings",
  loan: "debt",
  repayment: "debt",
};

/** The scene once an event has happened. It only copies figures, from the event or from `after`. */
export function step(view: View, event: Event, after: View): View {
  switch (event.type) {
    case "transfer":
      return transferred(view, event, after);
    case "turn_began":
      return { ...view, turn: event.seat };
    case "roll":
      return thrown(view, event);
    case "commission_opened":
      return {
        ...view,
        commission: { ...event, throws: {} },
        pending: after.commission ? after.pending : {},
      };
    case "bill_rolled":
      return { ...view, payslip: view.payslip && priced(view.payslip, event, after) };
    case "move": {
      const { month } = playerAt(event.cause === "new_month" ? after : view, event.seat);
      return changed(view, event.seat, { day: event.to, month });
    }
    case "bought":
    case "declined":
    case "sold":
      return answered(view, event.seat);
    case "answered": {
      const { auction } = view;
      const silent = [...(auction?.timed_out ?? []), ...(event.timed_out ? [event.seat] : [])];
      return {
        ...answered(view, event.seat),
        auction: auction && { ...auction, timed_out: silent },
      };
    }
    case "finished":
      return changed(view, event.seat, playerAt(after, event.seat));
    case "lottery_opened":
      return { ...view, lottery: { seat: event.seat, jackpot: event.jackpot, numbers: {} } };
    case "lottery_entered": {
      const numbers = { ...view.lottery?.numbers, [event.number]: event.seat };
      const lottery = view.lottery && { ...view.lottery, jackpot: event.jackpot, numbers };
      return { ...answered(view, event.seat), lottery };
    }
    case "lottery_drawn":
      return { ...view, lottery: undefined, pending: {} };
    case "auction_opened": {
      const auction = { ...event, seller: event.seat };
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

function thrown(view: View, { seat, purpose, dice: [die] }: EventOf<"roll">): View {
  if (purpose === "gamble" || purpose === "auction_tie") return view;
  const { commission, lottery } = view;
  return {
    ...answered(view, seat),
    commission: commission && { ...commission, throws: { ...commission.throws, [seat]: die } },
    lottery: lottery && { ...lottery, throws: [...(lottery.throws ?? []), die] },
  };
}

function priced(slip: Payslip, { card, amount }: { card: CardId; amount: number }, after: View) {
  const line = after.payslip?.bills.find((bill) => bill.card === card);
  return {
    ...slip,
    bills: [...slip.bills, line ?? { card, amount, cancelled: false }],
    to_throw: slip.to_throw?.filter((other) => other !== card),
  };
}

function transferred(view: View, { from, to, amount, reason }: Transfer, after: View): View {
  const pocket = POCKETS[reason];
  let scene = reason === "commission" ? { ...view, commission: undefined } : view;
  for (const [account, gain] of [
    [from, -amount],
    [to, amount],
  ] as const) {
    if (account === "pot") scene = { ...scene, pot: scene.pot + gain };
    if (typeof account !== "number") continue;
    scene = changed(scene, account, {
      cash: playerAt(scene, account).cash + gain,
      ...(pocket && { [pocket]: playerAt(after, account)[pocket] }),
    });
  }
  return scene;
}
