/** The tokens that a browser keeps, and the requests that carry them. */
import { expect, test, vi } from "vitest";
import { createTable, get } from "../src/core/api";
import { amendTicket, markUsed, tickets } from "../src/core/tickets";
import { network, pass } from "./support/browser";
import { CODE } from "./support/table";

const DAY_MS = 24 * 3_600_000;

test("tokens last 60 days from their last use, however many there are", () => {
  // As release 0.1.0 stored them: with no date.
  const codes = [...Array.from({ length: 100 }, (_, index) => `OLD${index}`), CODE];
  const stored = codes.map((code) => [code, { screen: "join", seats: { 0: "x" } }]);
  localStorage.setItem("tablee.1.tickets", JSON.stringify(Object.fromEntries(stored)));
  const start = Date.now();
  const keptAfter = (days: number) => {
    vi.setSystemTime(start + days * DAY_MS);
    markUsed(CODE);
    return Object.keys(tickets());
  };
  expect(keptAfter(0)).toEqual(codes);
  expect(keptAfter(59)).toEqual(codes);
  expect(keptAfter(61)).toEqual([CODE]);
  // A clock that is years out costs nobody the seat that they are using.
  expect(keptAfter(3000)).toEqual([CODE]);
});

test("a request about a table carries its likeliest token, and no other request does", async () => {
  network.onCall = () => ({});
  amendTicket(CODE, { host: "host", seats: { 0: "old", 1: "live" }, lapsed: ["old"] });
  await get(`tables/${CODE}/story`);
  amendTicket(CODE, { lapsed: ["old", "live"] });
  for (const path of [`tables/${CODE}`, "tables/BBBBBB", "games"]) await get(path);
  const tokens = network.calls.map(({ headers }) => headers["Tablee-Token"]);
  expect(tokens).toEqual(["live", "host", undefined, undefined]);
});

test("a table whose answer is lost is asked for under one key, until it is answered", async () => {
  const create = async (game: string) => {
    const outcome = createTable({ game }).catch(({ code }) => code);
    await pass(2000);
    return outcome;
  };
  network.onCall = ({ headers }) => ({ code: headers["Idempotency-Key"] });
  network.losesAnswers = true;
  expect(await create("payday")).toBe("unavailable");
  network.losesAnswers = false;
  const [first, second] = [await create("payday"), await create("payday")];
  const keys = network.calls.map(({ headers }) => headers["Idempotency-Key"]);
  expect(keys).toEqual([...Array(4).fill(first.code), second.code]);
  expect(second).not.toEqual(first);
});
