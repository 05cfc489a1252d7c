import { readFileSync } from "node:fs";
import { satisfies } from "semver";
import { expect, test } from "vitest";

/** Debian 12's, which `make` installs where there is no Node. */
const OLDEST_NODE = "18.20.4";

test("every package runs on the oldest Node that builds and checks the client", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  const tooNew = Object.keys(packages).filter(
    (path) => !satisfies(OLDEST_NODE, packages[path].engines?.node ?? "*"),
  );
  expect(tooNew).toEqual([]);
});
