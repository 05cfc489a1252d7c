// The npm package that `tablee kit` hands to authors: the kit's types, and the build of screens.
import { execFile } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ASSETS } from "./parts.js";
import { KIT_VERSION } from "./screens/kit.js";

const TOOLS = "Bundler flexGap generating icons parts styles tiers".split(" ");
const FILES = [
  ".browserslistrc",
  "toolchain/screens",
  ...TOOLS.map((one) => `toolchain/${one}.js`),
];
const DEPENDENCIES = `acorn acorn-walk browserslist esbuild json-schema-to-typescript lucide postcss
  postcss-preset-env postcss-value-parser preact`.split(/\s+/);

/** For an author to copy beside their `screens`. */
const TSCONFIG = {
  compilerOptions: {
    ...{ target: "ES2022", module: "ESNext", moduleResolution: "Bundler" },
    ...{ jsx: "react-jsx", jsxImportSource: "preact", types: ["tablee-kit/assets"] },
    ...{ strict: true, verbatimModuleSyntax: true, skipLibCheck: true, noEmit: true },
  },
  include: ["screens"],
};

/** An imported picture or sound is its address, from the module that imports it. */
const declared = (extension) =>
  `declare module "*${extension}" { const address: string; export default address; }\n`;

function writeTypes(folder) {
  const options = `--declaration --emitDeclarationOnly --noCheck --target es2022 --module esnext
    --moduleResolution bundler --strict --jsx react-jsx --jsxImportSource preact --rootDir src`;
  const tsc = ["node_modules/typescript/bin/tsc", "src/kit/index.ts", ...options.split(/\s+/)];
  return promisify(execFile)(process.execPath, [...tsc, "--outDir", folder]);
}

export async function packKit(folder) {
  rmSync(folder, { recursive: true, force: true });
  for (const file of FILES) cpSync(file, join(folder, file), { recursive: true });
  const { dependencies, engines } = JSON.parse(readFileSync("package.json", "utf8"));
  const description = {
    name: "tablee-kit",
    version: `${KIT_VERSION}.0.0`,
    license: "MIT",
    type: "module",
    engines,
    bin: { "tablee-screens": "toolchain/screens/cli.js" },
    exports: {
      ".": { types: "./types/kit/index.d.ts" },
      "./assets": { types: "./assets.d.ts" },
      "./market": "./toolchain/screens/market.generated.ts",
    },
    dependencies: Object.fromEntries(DEPENDENCIES.map((name) => [name, dependencies[name]])),
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(description, null, 2));
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(TSCONFIG, null, 2));
  writeFileSync(join(folder, "assets.d.ts"), ASSETS.map(declared).join(""));
  await writeTypes(join(folder, "types"));
}
