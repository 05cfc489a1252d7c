import type { ComponentChildren } from "preact";
import { type Manual, type ManualTable, type Money, number } from "../../kit";
import { Flag, Metro, Service, Shop } from "./art/buildings";
import { EmptyPremises } from "./art/Houses";
import type { ManualFigures, Terms, Town } from "./wire";
import { keyOf, t } from "./words";
import "./style.css";

const SECTIONS = ["goal", "turn", "shops", "growth", "offers", "market", "end"];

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

/** The paragraphs that tell a rule which only some tables have. */
const IN_FORCE: Record<string, (rules: Rules) => unknown> = {
  "goal.2": (rules) => rules.head_starts,
  "shops.2": (rules) => rules.premises_for_sale,
  "shops.3": (rules) => rules.rent_percent,
  "shops.4": (rules) => rules.purchases_per_turn,
  "growth.1": (rules) => rules.bonus_percent_per_branch,
  "offers.3": (rules) => rules.asking_prices,
  "market.4": (rules) => rules.buying_limit,
  "market.5": (rules) => rules.dividend_percent,
  "market.6": (rules) => rules.tips,
  "market.7": (rules) => rules.closing_bell,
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
    head_starts: options.head_start && chosen.head_start_seats.length,
    market_minutes: rules.market_seconds_per_turn / 60,
    has_rents: rules.rent_percent > 0,
  };
}

const COUNTS = /_per_|_for_|top_|rounds|sectors|companies|seconds|minutes/;

/** Writes a figure as a percentage, a count or an amount, by its name. A switch becomes a word. */
function shown([name, figure]: [string, unknown], money: Money): [string, string] {
  if (typeof figure !== "number") return [name, String(figure)];
  if (name.includes("percent")) return [name, number(figure / 100, { style: "percent" })];
  return [name, COUNTS.test(name) ? number(figure) : money(figure)];
}

function Section({ id, rules, money }: { id: string; rules: Rules; money: Money }) {
  const values = Object.fromEntries(Object.entries(rules).map((entry) => shown(entry, money)));
  const paragraphs = [];
  for (let index = 1; t.has(`manual.${id}.${index}`); index++) {
    if (IN_FORCE[`${id}.${index}`]?.(rules) ?? true) {
      paragraphs.push(<p key={index}>{t.rich(keyOf(`manual.${id}`, index), values)}</p>);
    }
  }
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
      {paragraphs}
    </>
  );
}

const manual: Manual<Town, ManualFigures> = (table, figures) =>
  SECTIONS.map((id) => ({
    id,
    title: t(keyOf("manual", id)),
    body: <Section id={id} rules={rulesOf(table, figures)} money={table.money} />,
  }));

export default manual;
