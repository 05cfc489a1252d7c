/** Which lessons a seat is owed. */
import { describe, expect, test } from "vitest";
import { backFrom, endOf } from "../src/core/Chronicle";
import {
  keepNotebook,
  newNotebook,
  notebookOf,
  type TopicOf,
  unread,
} from "../src/features/help/lessons";
import type { Json } from "./support/browser";

/** An event is a lesson for its own seat, unless it is one of the app's. */
const topicOf: TopicOf = (event: Json, seat) =>
  event.seat === seat && !["turn_began", "undone"].includes(event.type) ? event.type : undefined;

/** One move for each of "rent 0", "turn_began 1"…, from version 1. */
function story(...moves: string[]) {
  return moves.map((move, index) => {
    const [type = "", seat, undone] = move.split(" ");
    return { version: index + 1, events: [{ type, seat: Number(seat), version: Number(undone) }] };
  });
}

function owed(entries: ReturnType<typeof story>, notebook = { since: 0, read: [] as string[] }) {
  const lessons = unread([...backFrom(endOf(entries.length), entries)], 0, notebook, topicOf);
  return lessons.map(({ topic, age }) => `${topic} ${age}`).sort();
}

test("a topic is owed once, from when it first came up for this seat, until it is read", () => {
  const entries = story("rent 0", "tax 1", "salary 0", "rent 0");
  expect(owed(entries)).toEqual(["rent 3", "salary 1"]);
  expect(owed(entries, { since: 0, read: ["rent"] })).toEqual(["salary 1"]);
});

test("a move that was taken back teaches nothing", () => {
  expect(owed(story("rent 0", "shop 0", "undone 0 2"))).toEqual(["rent 2"]);
});

describe("a device that first meets a seat", () => {
  const entries = story("turn_began 0", "rent 0", "turn_began 1", "turn_began 0", "tax 0");
  const later = story(...Array(6).fill("tax 1"), "rent 0").slice(5);

  test("during its first turn owes every lesson", () => {
    const first = entries.slice(0, 3);
    expect(owed(first, newNotebook(first, 0, false, topicOf))).toEqual(["rent 1"]);
  });

  test("later owes nothing that its player met before their latest turn", () => {
    const notebook = newNotebook(entries, 0, false, topicOf);
    expect(owed([...entries, ...later], notebook)).toEqual(["tax 2"]);
  });

  test("after a handover teaches a topic again, when it next comes up", () => {
    const notebook = newNotebook(entries, 0, true, topicOf);
    expect(owed(entries, notebook)).toEqual(["tax 0"]);
    expect(owed([...entries, ...later], notebook)).toEqual(["rent 0", "tax 2"]);
  });
});

test("a browser keeps the notebooks of the last 24 seats that it used", () => {
  for (const id of [...Array(24).keys(), 0, 24]) keepNotebook(`${id}`, { since: id, read: [] });
  expect(["0", "1", "2", "24"].map((id) => notebookOf(id)?.since)).toEqual([0, undefined, 2, 24]);
});
