// Each `import()` in the source names a part: scripts and stylesheets that are fetched on demand.
// src/kit/parts.ts says why the client must know those files, which it learns from a manifest.
import { readFile } from "node:fs/promises";
import { dirname, posix, relative, resolve, sep } from "node:path";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { build, transform } from "esbuild";

const LOADER = resolve("src/kit/parts.ts");

const inSource = (file) => relative("src", file).replaceAll(sep, "/");
const withoutExtension = (path) => path.replace(/\.(tsx?|json)$/, "");

/** A part's name in the manifest, as `downloadPart` is given it. */
export const nameOfPart = (file) => withoutExtension(inSource(file));

/** The module as JavaScript, in which each `import()` first waits for its part's files. */
async function withDownloads(file, source) {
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
    const name = withoutExtension(posix.join(inSource(dirname(file)), written));
    const call = `downloadPart(\`${name}\`).then(() => ${code.slice(start, end)})`;
    result = result.slice(0, start) + call + result.slice(end);
  }
  return `import { downloadPart } from ${JSON.stringify(LOADER)};${result}`;
}

/**
 * What a page is sure to have loaded when it asks for a part: the app and, for a part that is only
 * used during a game, that game. esbuild makes a chunk for each set of parts that share some code,
 * and small files compress badly. So a part imports these whole, which keeps each in few chunks.
 */
function loadedBefore(part, main) {
  const [, game, name] = /^games\/([^/]+)\/(.+)/.exec(nameOfPart(part)) ?? [];
  const isDuringGame = game && !["card", "manual", "game"].includes(name);
  return [resolve(main), ...(isDuringGame ? [resolve(`src/games/${game}/game.tsx`)] : [])];
}

/** The modules that `main` reaches by `import()`. */
export async function findParts(main) {
  const { metafile } = await build({
    entryPoints: [main],
    outdir: "unwritten",
    bundle: true,
    format: "esm",
    splitting: true,
    packages: "external",
    external: ["*.css"],
    write: false,
    metafile: true,
  });
  const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  return entries.filter((entry) => entry !== main).map((entry) => resolve(entry));
}

/**
 * An esbuild plugin for `main` and its `parts`. It leaves out the stylesheets that modules import,
 * and lists them in `stylesheets`, by module.
 */
export function fetchedOnDemand(main, parts, stylesheets) {
  return {
    name: "fetched on demand",
    setup(build) {
      build.onLoad({ filter: /\.tsx?$/, namespace: "file" }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        const hasImports = path !== LOADER && source.includes("import(");
        const earlier = parts.includes(path) ? loadedBefore(path, main) : [];
        const shared = earlier.map((module) => `import ${JSON.stringify(module)};`).join("");
        if (!hasImports) return { contents: shared + source, loader: "default" };
        return { contents: shared + (await withDownloads(path, source)), loader: "js" };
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
