// Builds a game's screens into its Python package, once for each tier of browsers.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Bundler, stylePlugins } from "../Bundler.js";
import { findParts, nameOfPart } from "../parts.js";
import { tiersIn } from "../tiers.js";
import { KIT_VERSION, kitOfThePage } from "./kit.js";

const BANNER = "// Built by tablee-screens. Change the source, not this.";
/** By the name that the app asks for, the module that exports it by default. */
const MODULES = { game: "game", card: "card", manual: "manual", hint: "hint", guide: "tour/guide" };
/** A page may ask for these without the game. */
const OUTSIDE_PLAY = ["card", "manual"];
const MAIN = "./main.js";

/** A fault of the author's, whose message is all that they need. */
export class Mistake extends Error {}

function isBuilt(output) {
  const main = join(output, "main.js");
  return existsSync(main) && readFileSync(main, "utf8").startsWith(BANNER);
}

function modulesIn(source) {
  const found = Object.entries(MODULES).flatMap(([name, module]) => {
    const files = [".tsx", ".ts", ".jsx", ".js"].map((ending) => join(source, module + ending));
    return files.filter(existsSync).map((file) => [name, file]);
  });
  if (found.length === 0) throw new Mistake(`${source} has no game.tsx.`);
  return Object.fromEntries(found);
}

/** It imports nothing at once, so the app can fetch all of it again after a failure. */
function mainModule(manifest, names) {
  const parts = names.map((name) => `${name}:part("${MODULES[name]}")`);
  return `${BANNER}
const{download}=tablee.kit(${KIT_VERSION}),files=${JSON.stringify(manifest)};
export const downloadPart=n=>download(files[n].map(f=>new URL(f,import.meta.url).href));
const part=n=>()=>downloadPart(n).then(()=>import("./"+files[n][0])).then(m=>m.default);
export const parts={${parts}};
`;
}

/** From a folder of modules: the whole of the package's `screens`. */
export async function buildScreens({ source, package: home }) {
  const output = join(home, "screens");
  if (existsSync(output) && !isBuilt(output)) {
    throw new Mistake(
      `${output} would be replaced, and was not built by this tool: move it first.`,
    );
  }
  const modules = modulesIn(source);
  const isOfPlay = (part) => modules.game && !OUTSIDE_PLAY.includes(nameOfPart(source, part));
  const parts = (await findParts(Object.values(modules))).filter(isOfPlay);
  const plan = { root: source, loader: MAIN, base: modules.game, parts };
  const bundler = new Bundler();
  await Promise.all(
    tiersIn(output).map(async (tier) => {
      // The tiers share one copy of each picture and sound.
      const assetNames = `${tier.name === "current" ? "" : "../"}[name]-[hash]`;
      const options = { plugins: [kitOfThePage()], external: [MAIN], assetNames };
      const manifest = await bundler.split(tier, modules, plan, options);
      bundler.files.set(join(tier.path, "main.js"), mainModule(manifest, Object.keys(modules)));
    }),
  );
  rmSync(output, { recursive: true, force: true });
  bundler.write();
}

/** From a `main.js` and a `main.css` that were written by hand: only the builds for old browsers. */
export async function buildForOldBrowsers(home) {
  const output = join(home, "screens");
  const entries = ["main.js", "main.css"].map((file) => join(output, file)).filter(existsSync);
  if (!existsSync(join(output, "main.js"))) throw new Mistake(`${output} has no main.js.`);
  if (isBuilt(output)) throw new Mistake(`${output} was built from a source: name its folder too.`);
  const [, ...old] = tiersIn(output);
  const bundler = new Bundler();
  for (const tier of old) {
    await bundler.bundle(tier, entries, {
      entryNames: "[name]",
      format: "esm",
      plugins: stylePlugins(tier),
      // Pictures and sounds stay one folder up.
      define: { "import.meta.url": "SOURCE_URL" },
      banner: { js: `${BANNER}\nconst SOURCE_URL=new URL("../main.js",import.meta.url).href;` },
    });
  }
  for (const tier of old) rmSync(tier.path, { recursive: true, force: true });
  bundler.write();
}
