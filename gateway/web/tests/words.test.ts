/** Games come and go under an open page, which must keep its words and its language switch. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let installed: string[];
/** By path, the answers that wait until the test releases them. */
let held: Record<string, Promise<void>>;

async function answer(path: string): Promise<Response> {
  await held[path];
  const games = installed.map((game) => ({ game, files: `${game}/` }));
  const body = path === "api/games" ? { games } : { name: path };
  return { ok: true, json: async () => body, text: async () => JSON.stringify(body) } as Response;
}

function hold(path: string): () => Promise<unknown> {
  let release = () => {};
  held[path] = new Promise((resolve) => (release = resolve));
  return () => {
    release();
    return settled();
  };
}

const settled = () => vi.advanceTimersByTimeAsync(0);

async function openPage() {
  vi.resetModules();
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("fetch", answer);
  const page = {
    ...(await import("../src/core/rulebooks")),
    ...(await import("../src/kit/language")),
    ...(await import("../src/features/words/words")),
  };
  await page.loadWords("chess");
  return page;
}

beforeEach(() => {
  installed = ["chess", "go"];
  held = {};
});

afterEach(() => {
  vi.unstubAllGlobals();
});

test("an old table of an uninstalled game spoils neither the language switch nor other games", async () => {
  const page = await openPage();
  await expect(page.loadWords("ludo")).rejects.toThrow("unreadable");
  expect(page.knownRulebook("chess")).toBeDefined();
  page.switchLanguage("fr");
  await settled();
  expect(page.translator("chess")("name")).toBe("chess/words/fr.json");
});

test("a page is outdated once a game that it uses has been uninstalled, and no sooner", async () => {
  const page = await openPage();
  installed = ["chess"];
  await page.lookForNewerFiles();
  expect(page.hasNewerFiles.value).toBe(false);
  installed = [];
  await page.lookForNewerFiles();
  expect(page.hasNewerFiles.value).toBe(true);
});

test.each(["chess/words/fr.json", "go/words/en.json"])(
  "a game that loads while the language changes speaks the new one, if %s is slow",
  async (slow) => {
    const page = await openPage();
    const release = hold(slow);
    page.switchLanguage("fr");
    void page.loadWords("go");
    await settled();
    await release();
    expect(page.translator("go")("name")).toBe("go/words/fr.json");
  },
);
