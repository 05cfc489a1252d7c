// Checks each built script and stylesheet against the browsers of its tier, and lists what one of
// them lacks. If $TABLEE_WEB_DIR is set, it reads that alone.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { coreModules } from "../polyfills.js";
import { GAMES, TIERS } from "../site.js";
import { tiersIn } from "../tiers.js";
import { has, isKnown } from "./data.js";
import { EXCUSED } from "./excused.js";
import { scriptUses } from "./scripts.js";
import { styleUses } from "./styles.js";

/** `javascript.builtins.String.replaceAll` is core-js's `es.string.replace-all`. */
function coreModuleOf(path) {
  const name = path.replace("javascript.builtins.", "es.").replace(/^api(\.Window)?\./, "web.");
  return name.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase();
}

function usesIn(folder, file) {
  const read = () => readFileSync(join(folder, file), "utf8");
  if (file.endsWith(".css")) return styleUses(read());
  // A polyfill looks for each function before it calls it.
  if (file.endsWith(".js")) return scriptUses(read(), { isSyntaxOnly: /^polyfills-/.test(file) });
  return [];
}

function faultsOf(tier) {
  const supplied = tier.name === "current" ? [] : coreModules(tier);
  const excused = Object.keys(EXCUSED[tier.name]);
  const isCovered = (path) =>
    supplied.includes(coreModuleOf(path)) ||
    excused.some((one) => `${path}.`.startsWith(`${one}.`));
  const faults = new Map();
  for (const file of readdirSync(tier.path)) {
    for (const use of usesIn(tier.path, file)) {
      const paths = use.paths.filter(isKnown);
      const isIn = (browser, since) => (path) =>
        has(browser, since, path) || has(browser, since, path, use.prefix) || isCovered(path);
      const lacking = Object.entries(tier.since).filter((first) => !paths.some(isIn(...first)));
      if (!paths.length || !lacking.length) continue;
      const browsers = lacking.map((first) => first.join(" ")).join(", ");
      const fault = `${tier.folder}/${file}: ${paths.join(" or ")} is not in ${browsers}`;
      faults.set(fault, `${fault}\n    ${use.where}`);
    }
  }
  return [...faults.values()];
}

const ofGames = GAMES.flatMap((game) =>
  tiersIn(dirname(game.package), `${basename(game.package)}/screens`),
);
const faults = [...TIERS, ...(process.env.TABLEE_WEB_DIR ? [] : ofGames)].flatMap(faultsOf);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
