// Each `import()` in the source names a part: scripts and stylesheets that are fetched on demand.
// src/kit/parts.ts says why the client must know those files, which it learns from a manifest.
import { readFile } from "node:fs/promises";
import { dirname, posix, relative, resolve, sep } from "node:path";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { build, transform } from "esbuild";

const KINDS = "svg png jpg webp gif woff2 mp3 ogg wav".split(" ");
export const ASSETS = KINDS.map((kind) => `.${kind}`);

/** The start of `new URL("tile.svg", import.meta.url)`, which esbuild does not take for an import. */
const ADDRESS = new RegExp(
  String.raw`new URL\(\s*(["'])([^"':]+\.(?:${KINDS.join("|")}))\1(?=\s*,\s*import\.meta\.url)`,
  "g",
);

const withAssets = (source) => source.replace(ADDRESS, "new URL(require($1./$2$1)");
const below = (root, file) => relative(root, file).replaceAll(sep, "/");
const withoutExtension = (path) => path.replace(/\.([jt]sx?|json)$/, "");

/** A part's name in the manifest, as `downloadPart` is given it. */
export const nameOfPart = (root, file) => withoutExtension(below(root, file));

/** The module as JavaScript, in which each `import()` first waits for its part's files. */
async function withDownloads({ root, loader }, file, source) {
  const { code } = await transform(source, {
    loader: file.split(".").pop(),
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  const calls = [];
  walk(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    ImportExpression: (call) => calls.push(call),
  });
  let result = code;
  for (const { start, end, source: path } of calls.sort((a, b) => b.start - a.start)) {
    if (!["Literal", "TemplateLiteral"].includes(path.type)) {
      throw new Error(
        "The path of an import() must be written in place, as a string or a template",
      );
    }
    // A template keeps its placeholders, so that the name is completed in the browser.
    const written = code.slice(path.start + 1, path.end - 1);
    const name = withoutExtension(posix.join(below(root, dirname(file)), written));
    const call = `downloadPart(\`${name}\`).then(() => ${code.slice(start, end)})`;
    result = result.slice(0, start) + call + result.slice(end);
  }
  return `import { downloadPart } from ${JSON.stringify(loader)};${result}`;
}

/** These modules, and those that they reach by `import()`. */
export async function findParts(entryPoints) {
  const { metafile } = await build({
    entryPoints,
    outdir: "unwritten",
    bundle: true,
    format: "esm",
    splitting: true,
    packages: "external",
    tsconfigRaw: {},
    external: ["*.css", ...ASSETS.map((extension) => `*${extension}`)],
    write: false,
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ entryPoint }) =>
    entryPoint ? resolve(entryPoint) : [],
  );
}

/**
 * An esbuild plugin. It leaves out the stylesheets that modules import, and lists them in
 * `stylesheets`, by module. In `plan`:
 * - `root` is the folder of the source, and `loader` the module that exports `downloadPart`.
 * - `base` is a module that a page is sure to have loaded when it asks for one of `parts`. esbuild
 *   makes a chunk for each set of parts that share some code, and small files compress badly. So
 *   those parts import it whole, which keeps it in few chunks.
 */
export function fetchedOnDemand(plan, stylesheets) {
  const { root, loader, base, parts } = plan;
  return {
    name: "fetched on demand",
    setup(build) {
      build.onLoad({ filter: /\.[jt]sx?$/, namespace: "file" }, async ({ path }) => {
        if (!path.startsWith(root + sep)) return undefined;
        const source = withAssets(await readFile(path, "utf8"));
        const hasImports = path !== loader && source.includes("import(");
        const isLater = path !== base && parts.includes(path);
        const shared = isLater ? `import ${JSON.stringify(base)};` : "";
        if (!hasImports) return { contents: shared + source, loader: "default" };
        return { contents: shared + (await withDownloads(plan, path, source)), loader: "js" };
      });
      build.onResolve({ filter: /\.css$/ }, ({ path, importer, resolveDir }) => {
        stylesheets.set(importer, [
          ...(stylesheets.get(importer) ?? []),
          resolve(resolveDir, path),
        ]);
        // An empty module for each importer, since a shared one would become a chunk.
        return { path: importer, namespace: "stylesheet" };
      });
      build.onLoad({ filter: /./, namespace: "stylesheet" }, () => ({ contents: "" }));
    },
  };
}
