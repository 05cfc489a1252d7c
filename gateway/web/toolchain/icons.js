import { readFile } from "node:fs/promises";
// Its CommonJS build is one file. The other opens thousands at once, more than some systems allow.
import { icons } from "lucide";

/**
 * An esbuild plugin that gives each file its own copy of the icons that it names. Shared, they
 * would land in one chunk that every part loads, or in many that each cost more than an icon.
 */
export const iconsByImporter = {
  name: "icons by importer",
  setup(build) {
    build.onResolve({ filter: /^lucide$/ }, ({ importer }) => ({
      path: importer,
      namespace: "icons",
    }));
    build.onLoad({ filter: /./, namespace: "icons" }, async ({ path }) => {
      const words = new Set((await readFile(path, "utf8")).match(/\b[A-Z]\w*/g));
      const lines = [...words]
        .filter((name) => name in icons)
        .map((name) => `export const ${name} = ${JSON.stringify(icons[name])};`);
      return { contents: `/*! Icons from lucide, ISC license */${lines.join("")}` };
    });
  },
};
