/** The checks of `npm run check` that keep the layers apart, run on sources that break them. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, test } from "vitest";

/** Runs one of the project's tools in a folder that has its settings and these sources. */
function check(sources, tool, ...options) {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of [
    "package.json",
    ".dependency-cruiser.js",
    "tsconfig.json",
    "src/core/tsconfig.json",
  ]) {
    cpSync(file, join(cwd, file));
  }
  for (const [file, text] of Object.entries(sources)) {
    const path = join(cwd, "src", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return spawnSync(resolve("node_modules/.bin", tool), options, { cwd, encoding: "utf8" });
}

const SOUND = {
  "core/wire.ts": "export type Seat = number;",
  "kit/Button.ts": 'import "../core/wire";',
  "kit/index.ts": 'import "./Button";',
  "features/menu/Menu.ts": 'import "../../kit/Button"; import "../story/Latest";',
  "features/story/Latest.ts": "export {};",
  "pages/tv/Tv.ts": 'import "../../features/menu/Menu";',
  "features/catalogue/screens.ts": "export {};",
  "../games/one/screens/game.ts": 'import "./board";',
  "../games/one/screens/board.ts": "export {};",
};

/** For each rule, sources that break it. */
const BREACHES = {
  "core imports only itself": { "core/bad.ts": 'import type {} from "../kit/Button";' },
  "the kit imports only the core": { "kit/bad.ts": 'import "../features/story/Latest";' },
  "a feature imports no page": { "features/a/bad.ts": 'import("../../pages/tv/Tv");' },
  "a page imports no other page": { "pages/home/bad.ts": 'import "../tv/Tv";' },
  "a game imports nothing by a path out of its screens": {
    "../games/two/screens/bad.ts": 'import "../../../src/kit/Button";',
  },
  "the app imports no game": { "kit/game.ts": 'import "../../games/one/screens/game";' },
  "the operator's page runs no game's code": {
    "pages/admin/bad.ts": 'import "../../features/catalogue/cards";',
    "features/catalogue/cards.ts": 'import "./screens";',
  },
  "every folder is in a layer": { "stray/bad.ts": 'import "../kit";' },
  "the app starts from its layers": { "App.ts": 'import "./stray/bad";' },
  "no cycle of files": { "kit/a.ts": 'import "./b";', "kit/b.ts": 'import type {} from "./a";' },
  "no cycle of features": { "features/story/bad.ts": 'import "../menu/Menu";' },
};

test("each rule finds its breach, and sound sources pass", () => {
  expect(check(SOUND, "depcruise", "src", "games").status).toBe(0);
  const { status, stdout } = check(
    Object.assign({}, SOUND, ...Object.values(BREACHES)),
    "depcruise",
    "src",
    "games",
  );
  const report = stripVTControlCharacters(stdout);
  for (const rule of Object.keys(BREACHES)) expect(report).toContain(`error ${rule}:`);
  expect(status).not.toBe(0);
});

test("the core cannot reach the DOM", () => {
  const source = "export const known = [setTimeout, fetch, WebSocket, document];";
  const { stdout } = check({ "core/bad.ts": source }, "tsc", "-p", "src/core");
  expect(stdout.match(/Cannot find name '\w+'/g)).toEqual(["Cannot find name 'document'"]);
});
