import { useCallback, useState } from "preact/hooks";
import { addTo, type CashFlow, sum, type Totals } from "../../core/accounts";
import { comparable } from "../../core/ranking";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { Flows } from "./Flows";
import { type PlayedTable, readAllAccounts, type TableAccounts } from "./tableAccounts";
import { withWords, words } from "./words";

/** Each figure is rounded, so the closing cash is their sum rather than an average of its own. */
function average(flows: CashFlow[]): CashFlow {
  const mean = (total: number) => Math.round(total / flows.length);
  const means = (side: "income" | "spending"): Totals => {
    const totals: Totals = new Map();
    for (const [reason, amount] of flows.flatMap((flow) => [...flow[side]])) {
      addTo(totals, reason, amount);
    }
    return new Map([...totals].map(([reason, total]) => [reason, mean(total)]));
  };
  const opening = mean(sum(flows.map((flow) => flow.opening)));
  const [income, spending] = [means("income"), means("spending")];
  const closing = opening + sum(income.values()) - sum(spending.values());
  return { opening, income, spending, closing };
}

function Choice({ tables }: { tables: TableAccounts[] }) {
  const [chosen, choose] = useState("");
  const [most] = comparable(tables);
  if (!most) return null;
  const members = tables.flatMap((of) =>
    of.players.map((account) => ({ id: `${of.table.code} ${account.player.seat}`, of, account })),
  );
  const one = members.find(({ id }) => id === chosen);
  const everyone = most.flatMap(({ players }) => players);
  const people = everyone.filter(({ player }) => !player.bot || player.vacated);
  const averaged = people.length > 0 ? people : everyone;
  return (
    <>
      <select
        class="flows-choice"
        aria-label={words("column.player")}
        value={chosen}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        <option value="">{words("flows.average", { count: averaged.length })}</option>
        {tables.map((table) => (
          <optgroup key={table.table.code} label={table.name}>
            {members
              .filter(({ of }) => of === table)
              .map(({ id, account }) => (
                <option key={id} value={id}>
                  {account.player.name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <Flows flow={one?.account ?? average(averaged)} tables={one ? [one.of] : most} />
    </>
  );
}

/** For a discussion: any player's money, or the average. It is read again as games pause or end. */
function MoneyFlows({ tables }: { tables: PlayedTable[] }) {
  const stages = tables
    .map(({ table, view }) => [table.code, table.games, table.status, view.paused])
    .join();
  const withMoney = tables.filter(({ currency }) => currency);
  const read = useCallback(() => readAllAccounts(withMoney), [stages]);
  if (withMoney.length === 0) return null;
  return (
    <section class="money-flows paper card stack">
      <h2>{words("flows")}</h2>
      <Loaded from={read} meanwhile={<p role="status">{t("books.fetching")}</p>}>
        {(accounts) => <Choice tables={accounts} />}
      </Loaded>
    </section>
  );
}

export default withWords(MoneyFlows);
