import type { Money } from "../../../kit";
import type { View } from "../wire";
import { anyOf } from "../words";

/** The table's own figures and rules, as the messages name them. */
export function figuresOf({ figures, months }: View, money: Money) {
  const { savings, loan, gamble, lottery } = figures;
  return {
    months,
    cash: money(figures.starting_cash),
    salary: money(figures.salary),
    potFace: figures.pot_face,
    playersThrow: figures.players_throw,
    commissionOn: figures.commission_on,
    isRollOff: figures.lottery_roll_off,
    saving: savings.allowed,
    lastDay: savings.last_day,
    bracket: money(savings.bracket),
    savingsInterest: money(savings.interest),
    fee: money(savings.withdrawal_fee),
    loan: money(loan.amount),
    interest: money(loan.interest),
    stake: money(lottery.stake),
    prize: money(lottery.prize),
    faces: anyOf(gamble.winning_faces),
    multiplier: gamble.multiplier,
  };
}
