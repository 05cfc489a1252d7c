#!/usr/bin/env node
import { resolve } from "node:path";
import { buildForOldBrowsers, buildScreens, Mistake } from "./build.js";
import { writeGameTypes } from "./types.js";

const USAGE = `tablee-screens PACKAGE SOURCE  builds the folder SOURCE into PACKAGE/screens
tablee-screens PACKAGE         builds PACKAGE/screens/main.js and main.css for old browsers
PACKAGE is the folder of the game's Python package. The first form also writes the game's types to
SOURCE/wire.generated.ts. To check them with tsc, copy the kit's tsconfig.json.`;

const given = process.argv.slice(2);
const [home, source] = given.map((path) => resolve(path));
try {
  if (!home || given.length > 2 || given[0].startsWith("-")) throw new Mistake(USAGE);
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
