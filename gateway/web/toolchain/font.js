import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import subsetFont from "subset-font";

const subsets = new Map();

/** Every character of a `unicode-range`. */
function charactersIn(ranges) {
  return [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/gi)].flatMap(([, first, last = first]) => {
    const [from, to] = [first, last].map((digits) => Number.parseInt(digits, 16));
    return Array.from({ length: to - from + 1 }, (_, index) => String.fromCodePoint(from + index));
  });
}

async function subset(font, stylesheet) {
  const [, ranges] = /"subset:[^}]*unicode-range:([^;]+)/.exec(await readFile(stylesheet, "utf8"));
  const whole = await readFile(createRequire(import.meta.url).resolve(font));
  // Its fractions and ligatures would add a tenth.
  const options = { targetFormat: "woff2", keepFeatures: ["kern"] };
  return subsetFont(whole, charactersIn(ranges).join(""), options);
}

/** An esbuild plugin. `url("subset:FONT")` is that font, cut down to the face's `unicode-range`. */
export const fontSubset = {
  name: "font subset",
  setup(build) {
    build.onResolve({ filter: /^subset:/ }, ({ path, importer }) => ({
      path: path.replace("subset:", ""),
      namespace: "subset",
      pluginData: importer,
    }));
    build.onLoad({ filter: /./, namespace: "subset" }, async ({ path, pluginData }) => {
      if (!subsets.has(path)) subsets.set(path, subset(path, pluginData));
      return { contents: await subsets.get(path), loader: "file" };
    });
  },
};
