import type { ComponentChildren } from "preact";
import type { Manual, ManualTable, Money } from "tablee-kit";
import { Flag, Metro, Service, Shop } from "./art/buildings";
import { EmptyPremises } from "./art/Houses";
import { type Rule, written } from "./rules";
import type { ManualFigures, Terms, Town } from "./wire";
import { keyOf, t } from "./words";
import "./style.css";

const SECTIONS: Record<string, Rule[]> = {
  goal: ["goal"],
  turn: ["walk", "visit", "service", "metro", "salary", "card", "turn", "turn_ends"],
  shops: ["shop", "premises", "rent", "purchases"],
  growth: ["chain", "storey", "brand"],
  offers: ["offer", "offer_limits", "asking"],
  market: ["shares", "prices", "brand_shares", "buying_limit", "dividend", "tip", "bell"],
  end: ["debts", "loan", "fortune"],
};

const bakery = (level: number, branded = false) => (
  <Shop sector="bakery" colour={1} {...{ level, branded }} />
);

/** By section, drawings with the key of their caption. */
const PICTURES: Record<string, (terms: Terms) => Record<string, ComponentChildren>> = {
  turn: () => ({ metro: <Metro />, service: <Service kind="post" /> }),
  shops: ({ premises_for_sale }) => ({
    empty: <EmptyPremises variant={0} />,
    shop: bakery(0),
    ...(premises_for_sale && { owner: [bakery(0), <Flag key="flag" colour={0} />] }),
  }),
  growth: () => ({ level: bakery(1), top_level: bakery(3), brand: bakery(3, true) }),
};

/** The rules that only some tables have. */
const IN_FORCE: Partial<Record<Rule, (rules: Rules) => unknown>> = {
  turn_ends: (rules) => rules.turns_end_themselves,
  premises: (rules) => rules.premises_for_sale,
  rent: (rules) => rules.rent_percent,
  purchases: (rules) => rules.purchases_per_turn,
  chain: (rules) => rules.bonus_percent_per_branch,
  asking: (rules) => rules.asking_prices,
  buying_limit: (rules) => rules.buying_limit,
  dividend: (rules) => rules.dividend_percent,
  tip: (rules) => rules.tips,
  bell: (rules) => rules.closing_bell,
  debts: (rules) => !rules.rescue_loans,
  loan: (rules) => rules.rescue_loans,
};

type Rules = ReturnType<typeof rulesOf>;

/** The rules of the game on show or, before one starts, the rulebook's under the options. */
function rulesOf({ options, view }: ManualTable<Town>, { terms, ...quoted }: ManualFigures) {
  const chosen = { ...terms, ...options } as Terms & { rounds: number; head_start_seats: [] };
  const isLong = chosen.rounds > chosen.long_game_rounds;
  const rules = {
    ...quoted,
    ...chosen,
    orders_per_turn: isLong ? chosen.long_game_orders : chosen.orders_per_turn,
    buying_limit: chosen.tips || chosen.trade_any_time ? chosen.buying_limit : 0,
    ...view?.terms,
  };
  return {
    ...rules,
    isAhead: Boolean(options.head_start) && chosen.head_start_seats.length > 0,
    headStart: options.head_start,
    market_minutes: rules.market_seconds_per_turn / 60,
    has_rents: rules.rent_percent > 0,
  };
}

function Section({ id, rules, money }: { id: string; rules: Rules; money: Money }) {
  const values = written(rules, money);
  const say = (key: string) => t.has(key) && t.rich(key, values);
  const inForce = SECTIONS[id]?.filter((rule) => !(rule in IN_FORCE) || IN_FORCE[rule]?.(rules));
  const pictures = Object.entries(PICTURES[id]?.(rules) ?? {});
  return (
    <>
      {pictures.length > 0 && (
        <div class="fr-legend">
          {pictures.map(([caption, drawing]) => (
            <figure key={caption}>
              <svg class="fr-lot" viewBox="0 -18 88 104" aria-hidden="true">
                {drawing}
              </svg>
              <figcaption>{t(keyOf("legend", caption))}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {inForce?.map((rule) => (
        <p key={rule} data-rule={rule}>
          {say(`rule.${rule}`)} {say(`rule.${rule}.more`)}
        </p>
      ))}
    </>
  );
}

const manual: Manual<Town, ManualFigures> = (table, figures) =>
  Object.keys(SECTIONS).map((id) => ({
    id,
    title: t(keyOf("manual", id)),
    body: <Section id={id} rules={rulesOf(table, figures)} money={table.money} />,
  }));

export default manual;
