/** A game's own kind of transfer has another `type`, and is a payment all the same. */

import { expect, test } from "vitest";
import type { Undone } from "../src/core/protocol";
import { isTransfer } from "../src/core/transfers";
import { paymentsOf } from "../src/core/undoing";

const fee = { type: "transfer", from: 0, to: "bank", amount: 5, reason: "fee" };
const grant = { type: "grant", from: "bank", to: 0, amount: 10, reason: "welfare", note: "" };
const move = { type: "move", seat: 0, from: 3, to: 7 };

test("a payment is known by its fields, and a pawn's move is none", () => {
  expect([fee, grant, move, undefined].map(isTransfer)).toEqual([true, true, false, false]);
});

test("an undo sends every kind of payment back, the latest first", () => {
  const undone = { type: "undone", seat: 0, version: 4, events: [fee, move, grant] };
  expect(paymentsOf(undone as Undone)).toEqual([grant, fee]);
});
