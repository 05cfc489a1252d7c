import { expect, test } from "vitest";
import { Reactions } from "../src/core/Reactions";
import { pass } from "./support/browser";

test("reactions that come at once are each the newest for a moment, and then go", async () => {
  const reactions = new Reactions([]);
  const seats = () => reactions.value.map(({ seat }) => seat);
  for (const seat of [0, 1]) reactions.add({ reaction: "bravo", seat });
  const seen = [];
  for (const ms of [300, 100, 3700, 300]) {
    await pass(ms);
    seen.push(seats());
  }
  expect(seen).toEqual([[0], [1, 0], [1], []]);
});

test("a flood shows eight at most, and is over within 8 seconds", async () => {
  const reactions = new Reactions([]);
  let most = 0;
  reactions.subscribe((shown) => {
    most = Math.max(most, shown.length);
  });
  for (let count = 0; count < 100; count++) reactions.add({ reaction: "wow" });
  await pass(8000);
  expect([most, reactions.value]).toEqual([8, []]);
});
