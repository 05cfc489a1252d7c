import { expect, test, vi } from "vitest";
import { accountOf, fetchWholeStory } from "../src/core/accounts";
import type { Account, GameEvent, StoryEntry } from "../src/core/protocol";
import { comparable, rankTogether } from "../src/core/ranking";

const paid = (from: Account, to: Account, amount: number, reason: string) =>
  ({ type: "transfer", from, to, amount, reason }) as GameEvent;

const DEAL = paid(0, "bank", 400, "deal");
const STORY: StoryEntry[] = [
  { version: 2, events: [paid("bank", 0, 1500, "salary"), paid("bank", 1, 1500, "salary")] },
  { version: 3, events: [DEAL] },
  {
    version: 4,
    events: [
      { type: "undone", seat: 0, version: 3, events: [DEAL] } as GameEvent,
      paid("bank", 0, 400, "undo"),
    ],
  },
  { version: 5, events: [paid(0, 1, 30, "gift"), paid(0, 0, 9, "gift"), paid(1, 0, 50, "gift")] },
  { version: 6, events: [{ type: "last_round" }, paid(0, "pot", 20, "gift")] },
];

test("an account leaves out what was undone, and keeps money in apart from money out", () => {
  const of = ({ type }: GameEvent) => (type === "last_round" ? "The end" : undefined);
  const { lines, opening, income, spending } = accountOf(0, 2500, STORY, {
    of,
    current: "Round 9",
  });
  expect(opening).toBe(1000);
  expect(Object.fromEntries(income)).toEqual({ salary: 1500, gift: 50 });
  expect(Object.fromEntries(spending)).toEqual({ gift: 50 });
  expect(lines.map(({ gain, balance, chapter }) => [gain, balance, chapter])).toEqual([
    [1500, 2500, undefined],
    [-30, 2470, undefined],
    [50, 2520, undefined],
    [-20, 2500, "The end"],
  ]);
});

test("an event that closes a seat's chapter names that seat's payments before it", () => {
  const of = ({ type }: GameEvent) =>
    type === "last_round" ? { closes: "Month 1", seat: 0 } : undefined;
  const chapters = (seat: number) =>
    accountOf(seat, 2500, STORY, { of, current: "Month 2" }).lines.map(({ chapter }) => chapter);
  expect(chapters(0)).toEqual(["Month 1", "Month 1", "Month 1", "Month 2"]);
  expect(chapters(1)).toEqual(["Month 2", "Month 2", "Month 2"]);
});

test("a whole story is read page by page up to a version, and never from another game", async () => {
  vi.stubGlobal("fetch", async (path: string) => {
    const end = Number(/before=(\d+)/.exec(path)?.[1] ?? STORY.length);
    const first = Math.max(0, end - 2);
    return Response.json({ game: 2, first, entries: STORY.slice(first, end) });
  });
  const story = await fetchWholeStory("KXBTRM", 2, 5);
  expect(story).toEqual({ entries: STORY.slice(0, -1), isPartial: false });
  await expect(fetchWholeStory("KXBTRM", 1, 5)).rejects.toMatchObject({ code: "stale" });
});

test("tables are compared only within one game and currency, and the most usual comes first", () => {
  const tables = ["franchises EUR", "payday EUR", "payday USD", "payday EUR"].map((kind, id) => {
    const [game = "", currency = ""] = kind.split(" ");
    return { id, table: { game }, currency };
  });
  expect(comparable(tables).map((group) => group.map(({ id }) => id))).toEqual([[1, 3], [0], [2]]);
});

test("equals share a place, a player who is out comes after the poorest, and a hidden score has none", () => {
  const players = [900, -50, 300, 300, undefined].map((score, seat) => ({
    seat,
    score,
    isOut: !seat,
  }));
  expect(rankTogether(players).map(({ seat, place }) => [seat, place])).toEqual([
    [2, 1],
    [3, 1],
    [1, 3],
    [0, 4],
    [4, undefined],
  ]);
});
