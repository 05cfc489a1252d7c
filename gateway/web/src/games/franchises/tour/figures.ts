import { type Money, number } from "../../../kit";
import type { Town } from "../wire";

const percent = (figure: number) => number(figure / 100, { style: "percent" });

/** The table's own figures and rules, as the messages name them. */
export function figuresOf({ terms, rounds }: Town, money: Money) {
  return {
    rounds,
    cash: money(terms.starting_cash),
    salary: money(terms.salary),
    opening: money(terms.opening),
    service: money(terms.service),
    upgrade: money(terms.upgrade),
    brand: money(terms.brand),
    shopsForBrand: terms.businesses_for_brand,
    topLevel: terms.top_level,
    sharesPerBrand: number(terms.shares_per_brand),
    chainBonus: percent(terms.bonus_percent_per_branch),
    levelBonus: percent(terms.bonus_percent_per_level),
    brandBonus: percent(terms.brand_bonus_percent),
    rent: percent(terms.rent_percent),
    dividend: percent(terms.dividend_percent),
    hasChains: terms.bonus_percent_per_branch > 0,
    hasRents: terms.rent_percent > 0,
    hasDividends: terms.dividend_percent > 0,
    hasTips: terms.tips,
    asksPrices: terms.asking_prices,
    oneThrow: terms.one_throw,
    tradesAnyTime: terms.trade_any_time,
  };
}
