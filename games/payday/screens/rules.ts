/** Each rule has one text, `rule.ID`, for the manual, the tour, the lessons and the hints alike. */
import { headStartOf, type Money, type Options } from "tablee-kit";
import type { Message, View } from "./wire";
import { anyOf, t } from "./words";

type IdOf<One> = One extends `rule.${infer Id}` ? Exclude<Id, `${string}.more`> : never;
export type Rule = IdOf<Message>;

/** The figures as the messages take them. */
export function written({ figures, months }: Pick<View, "figures" | "months">, money: Money) {
  const { savings, loan, gamble, lottery } = figures;
  return {
    months,
    cash: money(figures.starting_cash),
    salary: money(figures.salary),
    step: money(figures.step),
    potFace: figures.pot_face,
    playersThrow: figures.players_throw,
    commissionOn: figures.commission_on,
    isRollOff: figures.lottery_roll_off,
    saving: savings.allowed,
    lastDay: savings.last_day,
    leastSavings: money(savings.minimum),
    bracket: money(savings.bracket),
    savingsInterest: money(savings.interest),
    withdrawalFee: money(savings.withdrawal_fee),
    loan: money(loan.amount),
    interest: money(loan.interest),
    stake: money(lottery.stake),
    prize: money(lottery.prize),
    topStake: money(gamble.max_stake),
    faces: anyOf(gamble.winning_faces),
    multiplier: gamble.multiplier,
  };
}

export function ruleInPlay(rule: string, view: View, options: Options, money: Money) {
  return t.rich(`rule.${rule}` as Message, {
    ...written(view, money),
    ...headStartOf(options, view.players, money),
  });
}
