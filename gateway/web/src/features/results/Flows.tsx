import { type CashFlow, sum } from "../../core/accounts";
import { moneyIn } from "../../kit/numbers";
import type { Way } from "../words/reasons";
import type { TableAccounts } from "./tableAccounts";
import { words } from "./words";
import "./flows.css";

/** The first cash is the start's only if the story is whole, and the last the end's once it is over. */
export function cashHeadings(tables: TableAccounts[]) {
  return {
    opening: words(tables.some(({ isPartial }) => isPartial) ? "flows.earliest" : "flows.opening"),
    closing: words(tables.every(({ view }) => view.result) ? "flows.closing" : "flows.latest"),
  };
}

interface Props {
  flow: CashFlow;
  /** The table that it is of. For an average, all of them. */
  tables: [TableAccounts, ...TableAccounts[]];
}

/** Where money came from and where it went, between the opening and the closing cash. */
export function Flows({ flow, tables }: Props) {
  const [{ nameReason, currency }] = tables;
  const money = moneyIn(currency);
  const headings = cashHeadings(tables);
  const { opening, income, spending, closing } = flow;
  const greatest = Math.max(1, ...income.values(), ...spending.values());
  const side = (way: Way, totals: CashFlow["income"], sign: number) => (
    <section data-way={way}>
      <h3 class="flows-row">
        <span>{words(`flows.${way}`)}</span>
        <b>{money(sign * sum(totals.values()), { signed: true })}</b>
      </h3>
      <ul>
        {[...totals]
          .sort(([, a], [, b]) => b - a)
          .map(([reason, amount]) => (
            <li key={reason} class="flows-row">
              <span>{nameReason(reason, way)}</span>
              <b>{money(amount)}</b>
              <i style={{ width: `${(100 * amount) / greatest}%` }} />
            </li>
          ))}
      </ul>
    </section>
  );
  return (
    <div class="flows">
      <p class="flows-row flows-cash">
        <span>{headings.opening}</span> <b>{money(opening)}</b>
      </p>
      {side("in", income, 1)}
      {side("out", spending, -1)}
      <p class="flows-row flows-cash">
        <span>{headings.closing}</span> <b>{money(closing)}</b>
      </p>
    </div>
  );
}
