// Bundles the client: one index.html, and assets named by their content, each with a gzip twin.
// It also builds the screens of this repository's games, and the kit that other authors get.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import zopfli from "@gfx/zopfli";
import { Bundler, stylePlugins } from "./toolchain/Bundler.js";
import { fontSubset } from "./toolchain/font.js";
import { packKit } from "./toolchain/kitPackage.js";
import { licences } from "./toolchain/licences.js";
import { parsedMessages } from "./toolchain/messages.js";
import { findParts } from "./toolchain/parts.js";
import { neededPolyfills } from "./toolchain/polyfills.js";
import { buildScreens } from "./toolchain/screens/build.js";
import { GAMES, SITE, TIERS } from "./toolchain/site.js";
import { zipWithoutWorker } from "./toolchain/spreadsheet.js";

const [CURRENT, OLDER, OLDEST] = TIERS;
const MAIN = resolve("src/main.tsx");
const PLAN = {
  root: resolve("src"),
  loader: resolve("src/kit/parts.ts"),
  base: MAIN,
  parts: await findParts([MAIN]),
};
const bundler = new Bundler();

const addressOf = (tier, file) => `${tier.folder}/${file}`;

/** Bundles an entry point that makes one file, and gives its address. */
async function single(tier, entry, name, options) {
  return addressOf(tier, await bundler.single(tier, entry, name, options));
}

/** Bundles the app. It gives the scripts that it starts with, and the other files of each part. */
async function app(tier) {
  const worker = await single(tier, "src/features/alerts/worker.js", "worker");
  const { main: first, ...parts } = await bundler.split(tier, { app: MAIN }, PLAN, {
    plugins: [parsedMessages, zipWithoutWorker],
    define: { NOTIFICATION_WORKER: JSON.stringify(worker), TIER: JSON.stringify(tier.name) },
  });
  const manifest = Object.entries(parts).map(([name, files]) => [
    name,
    files.filter((file) => !first.includes(file)).map((file) => addressOf(tier, file)),
  ]);
  return { first, manifest: Object.fromEntries(manifest) };
}

/** The whole client for one tier of browsers: its stylesheet, its script, and what that imports. */
async function client(tier, stylesheet) {
  const plugins = [fontSubset, ...stylePlugins(tier)];
  const styles = await single(tier, stylesheet, "app", { plugins });
  const { first, manifest } = await app(tier);
  const [entry, ...chunks] = first.map((file) => `"./${file}"`);
  // Naming the chunks here lets a browser ask for them all at once.
  const contents = `import { start } from ${entry};
    ${chunks.map((chunk) => `import ${chunk};`).join("")}
    start(${JSON.stringify(manifest)});`;
  const script = await single(tier, "<stdin>", "main", {
    entryPoints: [],
    stdin: { contents },
    entryNames: "main-[hash]",
    format: "esm",
    external: ["*"],
  });
  return { styles, script, chunks: first.map((file) => addressOf(tier, file)) };
}

async function legacyClient(tier) {
  const [{ styles, script }, polyfills] = await Promise.all([
    client(tier, `src/legacy/${tier.name}.css`),
    single(tier, `src/legacy/${tier.name}.js`, "polyfills", { plugins: [neededPolyfills(tier)] }),
  ]);
  return { styles, polyfills, script };
}

/** What the last build made of the same file, if that is still there. */
function earlierGzip(path, contents) {
  try {
    const zipped = readFileSync(`${path}.gz`);
    return gunzipSync(zipped).equals(contents) ? zipped : undefined;
  } catch {
    return undefined;
  }
}

/** Zopfli's gzip is smaller but slow to make, so it is for the build that most phones get. */
function gzip(path, contents) {
  if (dirname(path) !== CURRENT.path) return gzipSync(contents, { level: 9 });
  return (
    earlierGzip(path, contents) ?? zopfli.gzipAsync(Buffer.from(contents), { numiterations: 3 })
  );
}

const [current, older, oldest, icon] = await Promise.all([
  client(CURRENT, "src/style.css"),
  legacyClient(OLDER),
  legacyClient(OLDEST),
  single(CURRENT, "src/icon.svg", "icon", { loader: { ".svg": "copy" } }),
  ...GAMES.map(buildScreens),
  packKit(join(SITE, "kit")),
]);
const boot = await single(CURRENT, "src/boot.js", "boot", {
  target: "es5",
  define: { BUILDS: JSON.stringify({ current: { script: current.script }, older, oldest }) },
});

const head = [
  `<link rel="icon" href="${icon}">`,
  `<link rel="stylesheet" href="${current.styles}">`,
  `<script defer src="${boot}"></script>`,
  ...[current.script, ...current.chunks].map((file) => `<link rel="modulepreload" href="${file}">`),
];

for (const [path, contents] of [...bundler.files]) {
  if (!path.endsWith(".woff2")) bundler.files.set(`${path}.gz`, await gzip(path, contents));
}
rmSync(CURRENT.path, { recursive: true, force: true });
bundler.write();
const page = readFileSync("src/index.html", "utf8");
writeFileSync(join(SITE, "index.html"), page.replace("<!-- assets -->", head.join("\n    ")));
writeFileSync(join(SITE, "licences.txt"), licences(bundler.inputs));
