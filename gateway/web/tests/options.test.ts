/** A family's options come back the next evening, as far as the server still takes them. */
import { expect, test } from "vitest";
import type { Rulebook } from "../src/core/protocol";
import { remember } from "../src/core/storage";
import { lastOptions, rememberOptions } from "../src/features/options/remembered";

function rulebook(usualRounds = 20): Rulebook {
  return {
    game: "franchises",
    min_seats: 2,
    max_seats: 8,
    has_money: true,
    hand_goes_with_seat: false,
    presets: {},
    options: [
      { name: "rounds", type: "integer", default: usualRounds, min: 5, max: 40, step: 1 },
      { name: "salary", type: "integer", default: 6000, min: 0, max: 20_000, step: 500 },
      { name: "currency", type: "choice", default: "USD", values: ["USD", "GBP"] },
      { name: "undo", type: "switch", default: true },
      { name: "head_start_seats", type: "seats", default: [] },
    ],
  };
}

const USUAL = { rounds: 20, salary: 6000, currency: "USD", undo: true, head_start_seats: [] };

test("what was changed comes back, apart from seats, and the rest follows its default", () => {
  rememberOptions(rulebook(), { ...USUAL, currency: "GBP", undo: false, head_start_seats: [1] });
  expect(lastOptions(rulebook(15))).toEqual({ ...USUAL, rounds: 15, currency: "GBP", undo: false });
});

test("an option that is gone, out of bounds or of another kind is dropped alone", () => {
  const dropped = { rounds: 99, gone: 1, currency: "FRF", undo: "yes", head_start_seats: [0] };
  remember("options.franchises", { ...dropped, salary: 500 });
  expect(lastOptions(rulebook())).toEqual({ ...USUAL, salary: 500 });
});

test("the options that release 0.1.0 stored are read", () => {
  localStorage.setItem("tablee.1.choice", '{"game":"franchises","options":{"rounds":7}}');
  expect(lastOptions(rulebook())).toEqual({ ...USUAL, rounds: 7 });
});
