// What the app's build and a game's have in common: bundles for a tier, split into parts.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { build } from "esbuild";
import { iconsByImporter } from "./icons.js";
import { ASSETS, fetchedOnDemand, nameOfPart } from "./parts.js";
import { compiledStyles } from "./styles.js";

/** An output file and all that it imports at once. */
function withImports(outputs, path) {
  const eager = outputs[path].imports.filter(
    ({ kind, external }) => kind === "import-statement" && !external,
  );
  return [...new Set([path, ...eager.flatMap((chunk) => withImports(outputs, chunk.path))])];
}

export const stylePlugins = (tier) => (tier.name === "current" ? [] : [compiledStyles(tier)]);

export class Bundler {
  /** What has been built, by path. Nothing is on the disk before `write`. */
  files = new Map();
  inputs = new Set();

  /** `entries` are source files, by the name that each output starts with. */
  async bundle(tier, entries, options = {}) {
    const { outputFiles, metafile } = await build({
      entryPoints: entries,
      outdir: tier.path,
      entryNames: "[name]-[hash]",
      bundle: true,
      minify: true,
      charset: "utf8",
      target: Object.entries(tier.since).map(([id, version]) => id.replace("_saf", "") + version),
      loader: Object.fromEntries(ASSETS.map((extension) => [extension, "file"])),
      tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true } },
      jsx: "automatic",
      jsxImportSource: "preact",
      write: false,
      metafile: true,
      ...options,
    });
    for (const { path, contents } of outputFiles) this.files.set(path, contents);
    for (const path of Object.keys(metafile.inputs)) this.inputs.add(path);
    return metafile.outputs;
  }

  /** Bundles an entry point that makes one file, and gives that file's name. */
  async single(tier, entry, name, options) {
    const outputs = await this.bundle(tier, { [name]: entry }, options);
    return basename(Object.keys(outputs).find((path) => outputs[path].entryPoint));
  }

  /** A stylesheet called style.css is named after its folder. */
  stylesheet(tier, file) {
    const name = basename(file) === "style.css" ? basename(dirname(file)) : basename(file, ".css");
    return this.single(tier, file, name, { plugins: stylePlugins(tier) });
  }

  /**
   * Bundles modules that fetch parts on demand, as `plan` describes for `fetchedOnDemand`. It gives
   * the names of each entry's and each part's files, with its own script first.
   */
  async split(tier, entries, plan, { plugins = [], ...options } = {}) {
    const imported = new Map();
    const outputs = await this.bundle(tier, entries, {
      format: "esm",
      splitting: true,
      plugins: [...plugins, iconsByImporter, fetchedOnDemand(plan, imported)],
      ...options,
    });
    const styles = new Map();
    for (const file of new Set([...imported.values()].flat())) {
      styles.set(file, await this.stylesheet(tier, file));
    }
    const manifest = {};
    for (const [path, { entryPoint }] of Object.entries(outputs)) {
      if (!entryPoint) continue;
      const scripts = withImports(outputs, path);
      const modules = scripts.flatMap((script) => Object.keys(outputs[script].inputs));
      const sheets = new Set(modules.flatMap((module) => imported.get(resolve(module)) ?? []));
      manifest[nameOfPart(plan.root, entryPoint)] = [
        ...scripts.map((script) => basename(script)),
        ...[...sheets].map((file) => styles.get(file)),
      ];
    }
    return manifest;
  }

  write() {
    for (const [path, contents] of this.files) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, contents);
    }
  }
}
