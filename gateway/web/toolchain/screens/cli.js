#!/usr/bin/env node
import { existsSync, realpathSync } from "node:fs";
import { buildForOldBrowsers, buildScreens, Mistake } from "./build.js";
import { writeGameTypes } from "./types.js";

const USAGE = `tablee-screens PACKAGE SOURCE  builds the folder SOURCE into PACKAGE/screens
tablee-screens PACKAGE         builds PACKAGE/screens/main.js and main.css for old browsers
PACKAGE is the folder of the game's Python package. The first form also writes the game's types to
SOURCE/wire.generated.ts. To check them with tsc, copy the kit's tsconfig.json.`;

/** esbuild knows each module by its real path. */
function folderAt(path) {
  if (!existsSync(path)) throw new Mistake(`There is no folder ${path}.`);
  return realpathSync(path);
}

const given = process.argv.slice(2);
try {
  if (![1, 2].includes(given.length) || given[0].startsWith("-")) throw new Mistake(USAGE);
  const [home, source] = given.map(folderAt);
  if (source) {
    await buildScreens({ source, package: home });
    await writeGameTypes({ source, package: home });
  } else {
    await buildForOldBrowsers(home);
  }
} catch (error) {
  // esbuild has already printed its own.
  if (!error.errors) console.error(error instanceof Mistake ? error.message : error);
  process.exitCode = 1;
}
