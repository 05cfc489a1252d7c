// Where the build writes the client, and the games of this repository whose screens it builds.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { tiersIn } from "./tiers.js";

export const SITE = resolve(process.env.TABLEE_WEB_DIR ?? "../tablee_gateway/static");
export const TIERS = tiersIn(SITE, "assets");

/** A folder of `games` with a project file of its own is another author's, who has built it. */
export const GAMES = readdirSync("../../games")
  .map((name) => ({ name, folder: resolve("../../games", name) }))
  .filter(({ folder }) => !existsSync(join(folder, "pyproject.toml")))
  .map(({ name, folder }) => ({
    source: join(folder, "screens"),
    package: join(folder, `tablee_${name}`),
  }))
  .filter((game) => existsSync(game.source) && existsSync(game.package));
