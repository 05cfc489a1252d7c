/** A preview is the answer for this command in this state, however slow the network. */

import { expect, test } from "vitest";
import { Connection } from "../src/core/Connection";
import { page } from "../src/kit/browser/page";
import { type Json, network, pass } from "./support/browser";
import { CODE, Table } from "./support/table";

const buy = (quantity: number) => ({ type: "buy_shares", quantity });
const asked = () =>
  network.heard("preview").map(({ commands }) => commands.map((one: Json) => one.quantity));

async function atTable() {
  const table = new Table("Léa");
  const { previews } = new Connection(CODE, "join", page);
  await pass(10);
  /** Answers the latest question, as the table was at `version`. */
  const answer = async (version = table.version) => {
    const { id, commands } = network.heard("preview").at(-1);
    const forecasts = commands.map(({ quantity }: Json) => ({ after: [quantity, version] }));
    network.line.say({ type: "previews", id, version, previews: forecasts });
    await pass(200);
  };
  const want = async (...quantities: number[]) => {
    const stop = previews.want({ seat: 0, commands: quantities.map(buy) });
    await pass(10);
    return stop;
  };
  return { table, previews, want, answer, known: (count: number) => previews.known(0, buy(count)) };
}

test("what is drawn together is asked together, once, in frames that the server takes", async () => {
  const { previews, answer, known } = await atTable();
  const quantities = Array.from({ length: 40 }, (_, index) => index);
  for (const quantity of [0, ...quantities]) previews.want({ seat: 0, commands: [buy(quantity)] });
  await pass(10);
  await answer();
  await answer();
  expect(asked()).toEqual([quantities.slice(0, 32), quantities.slice(32)]);
  expect([known(39), previews.known(1, buy(39))]).toEqual([{ after: [39, 1] }, undefined]);
});

test("a held stepper asks only for the amount that it has reached", async () => {
  const { want, answer, known } = await atTable();
  for (let quantity = 11; quantity < 40; quantity++) (await want(quantity))();
  await want(40);
  expect([asked(), known(40)]).toEqual([[[11]], undefined]);
  await answer();
  await answer();
  expect([asked(), known(40)]).toEqual([[[11], [40]], { after: [40, 1] }]);
});

test.each([
  ["a move", (table: Table) => table.update({})],
  ["new prices", () => network.line.say({ type: "quotes", next_in_ms: 0 })],
])("after %s, no earlier answer is shown, even one that was on its way", async (_, change) => {
  const { table, want, answer, known } = await atTable();
  await want(1);
  await answer();
  await want(2);
  change(table);
  await answer(1);
  expect([known(1), known(2)]).toEqual([undefined, undefined]);
  await answer();
  expect(known(2)).toEqual({ after: [2, table.version] });
});

test("an answer for a state that this device has yet to hear of is not shown", async () => {
  const { want, answer, known } = await atTable();
  await want(1);
  await answer(2);
  expect(known(1)).toBeUndefined();
});

test("a new socket asks again", async () => {
  const { want, answer, known } = await atTable();
  await want(1);
  network.line.drop();
  await pass(1000);
  await answer();
  expect([asked(), known(1)]).toEqual([[[1], [1]], { after: [1, 1] }]);
});

test("a refused question is not asked again at once", async () => {
  const { want } = await atTable();
  await want(1);
  network.line.say({ type: "error", id: network.heard("preview")[0].id, code: "rate_limited" });
  await pass(1400);
  expect(asked()).toHaveLength(1);
  await pass(200);
  expect(asked()).toHaveLength(2);
});
