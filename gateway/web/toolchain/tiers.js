// The sections of .browserslistrc. Each is a tier of browsers, with a build of its own.
import { join, posix } from "node:path";
import { fileURLToPath } from "node:url";
import browserslist from "browserslist";

const config = fileURLToPath(new URL("../.browserslistrc", import.meta.url));

/** The first version of each browser in a list: `{ chrome: 84, ios_saf: 15 }`. */
function firstVersions(browsers) {
  const first = {};
  for (const [name, version] of browsers.map((browser) => browser.split(" "))) {
    first[name] = Math.min(first[name] ?? Infinity, Number.parseFloat(version));
  }
  return first;
}

/** The current build goes in `top`, which is below `root`, and the others in folders inside it. */
export function tiersIn(root, top = ".") {
  return ["current", "older", "oldest"].map((name) => {
    const browsers = browserslist(undefined, { config, env: name });
    const folder = name === "current" ? top : posix.join(top, name);
    return { name, browsers, since: firstVersions(browsers), folder, path: join(root, folder) };
  });
}
