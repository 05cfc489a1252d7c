/** The story has every move once and in order, whether it came live or in a page. */
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { Refusal } from "../src/core/api";
import { backFrom, Chronicle, endOf } from "../src/core/Chronicle";
import type { StoryEntry } from "../src/core/protocol";
import { pass } from "./support/browser";

const PAGE = 5;
const ANSWER_MS = 100;

/** A game with a device that follows it. The server reads a page halfway through its answer. */
class Following {
  readonly story: StoryEntry[] = [];
  isFailing = false;
  readonly fetchPage = vi.fn(async (before?: number) => {
    const halfway = () => new Promise((done) => setTimeout(done, ANSWER_MS / 2));
    await halfway();
    const end = before ?? this.story.length;
    const first = Math.max(0, end - PAGE);
    const entries = this.story.slice(first, end);
    await halfway();
    if (this.isFailing) throw new Refusal("unavailable");
    return { game: 1, first, entries };
  });
  readonly chronicle = new Chronicle(this.fetchPage);

  get pages() {
    return this.chronicle.pages.value;
  }

  hear(): void {
    this.chronicle.add(this.play());
  }

  miss(moves: number): void {
    for (let move = 0; move < moves; move++) this.play();
    this.chronicle.resumeAt(this.story.length);
  }

  private play(): StoryEntry {
    const entry = { version: this.story.length + 1, events: [{ type: "roll" }] };
    this.story.push(entry);
    return entry;
  }
}

test("pages and live moves make the whole story, in whatever order they come", async () => {
  const steps = fc.constantFrom("hear", "hear", "miss", "turn back", "fail or mend");
  const script = fc.array(fc.tuple(steps, fc.nat(2 * ANSWER_MS)), { minLength: 5, maxLength: 40 });
  const holds = fc.asyncProperty(script, async (steps) => {
    const game = new Following();
    const turnBack = () => game.pages.first && void game.chronicle.fetchEarlier();
    for (const [step, ms] of steps) {
      if (step === "hear") game.hear();
      else if (step === "miss") game.miss(1 + (ms % 8));
      else if (step === "turn back") turnBack();
      else game.isFailing = !game.isFailing;
      await pass(ms);
      const { entries } = game.pages;
      expect(entries).toEqual(game.story.slice(game.story.length - entries.length));
    }
    game.isFailing = false;
    do await pass(10_000);
    while (turnBack() !== 0);
    expect(game.pages).toEqual({ entries: game.story, first: 0 });
  });
  await fc.assert(holds);
});

test("a page that does not come is said to be failing, and asked for until it does", async () => {
  const game = new Following();
  game.isFailing = true;
  game.miss(3);
  expect(game.pages.fetching).toBe("under way");
  await pass(60_000);
  game.hear();
  expect(game.pages).toEqual({ entries: game.story.slice(3), fetching: "failing" });
  expect(game.fetchPage.mock.calls.length).toBeLessThan(15);

  game.isFailing = false;
  await pass(7000);
  expect(game.pages).toEqual({ entries: game.story, first: 0 });
});

test("a chronicle that is closed asks no more", async () => {
  const game = new Following();
  game.isFailing = true;
  game.miss(3);
  await pass(ANSWER_MS);
  game.chronicle.close();
  await pass(60_000);
  expect(game.fetchPage).toHaveBeenCalledOnce();
});

test("a move without events is no part of the story", () => {
  const game = new Following();
  game.chronicle.add({ version: 1, events: [] });
  expect(game.pages.entries).toEqual([]);
});

test("the story is read back from a bookmark, and a move is undone only once that shows", () => {
  const entries = [
    { version: 1, events: [{ type: "roll" }] },
    { version: 2, events: [{ type: "bought" }, { type: "paid" }] },
    { version: 3, events: [{ type: "undone", version: 2 }] },
  ];
  const read = (bookmark: ReturnType<typeof endOf>) =>
    [...backFrom(bookmark, entries)].map((one) => (one.wasUndone ? "-" : "") + one.event.type);
  expect(read({ version: 2, events: 1 })).toEqual(["bought", "roll"]);
  expect(read(endOf(2))).toEqual(["paid", "bought", "roll"]);
  expect(read(endOf(3))).toEqual(["undone", "-paid", "-bought", "roll"]);
});
