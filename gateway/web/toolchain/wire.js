// Writes the `*.generated.*` files of `src`: the wire's types and the limits, from the server's.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the server's source by toolchain/wire.js. Change that, not this.";
const OWN_PYTHON = ["../../.venv/bin/python", "../../.venv/Scripts/python.exe"].find(existsSync);
const PYTHON =
  process.env.WIRE_PYTHON || OWN_PYTHON || (process.platform === "win32" ? "python" : "python3");

function askPython() {
  const options = { encoding: "utf8", maxBuffer: 2 ** 26 };
  const { status, stdout, stderr, error } = spawnSync(PYTHON, ["toolchain/wire.py"], options);
  if (status === 0) return JSON.parse(stdout);
  console.error(`${error?.message ?? stderr}
The client's types are generated from the server's, and ${PYTHON} could not read those.
Run \`make install\` at the repository's root, or set WIRE_PYTHON to a Python that has Tablée.`);
  process.exit(1);
}

const nameIn = ({ $ref }) => $ref.split("/").pop();
const eachOf = (schemas) =>
  Object.fromEntries(Object.entries(schemas).map(([name, each]) => [name, adapted(each)]));

/** In the older dialect that the generator reads. A reference is a name, so no type comes twice. */
function adapted(schema) {
  if (typeof schema !== "object") return schema;
  const { description, properties, propertyNames, anyOf, prefixItems, items } = schema;
  const values = schema.additionalProperties;
  const described = description ? { description } : {};
  if (schema.$ref) return { ...described, tsType: nameIn(schema) };
  if (anyOf) return { ...described, anyOf: anyOf.map(adapted) };
  if (prefixItems) return { ...schema, items: prefixItems.map(adapted) };
  // A limit on a list's length would be spelt out as a union of tuples.
  if (items) return { ...described, type: "array", items: adapted(items) };
  if (properties) return { ...schema, properties: eachOf(properties) };
  if (propertyNames?.$ref) {
    const keys = nameIn(propertyNames);
    const union = (values.anyOf ?? [values]).map(nameIn).join(" | ");
    return { ...described, tsType: `Record<${keys}, ${union}>` };
  }
  if (values) return { ...described, type: "object", additionalProperties: adapted(values) };
  if (schema.type === "object") return { ...described, tsType: "object" };
  return schema.type || schema.enum ? schema : { ...described, tsType: "unknown" };
}

async function typescript(definitions) {
  const options = { additionalProperties: false, bannerComment: "", format: false };
  const declarations = [];
  for (const [name, schema] of Object.entries(definitions)) {
    declarations.push(await compile(adapted(schema), name, options));
  }
  // Unlike an interface, an alias fits an index signature, as a game's command must fit any.
  const aliases = declarations
    .join("\n")
    .replace(/^export interface (\w+) /gm, "export type $1 = ");
  return `${BANNER}\n\n${aliases}`;
}

/** A file that has not changed keeps its time, so that `make` does not build again. */
function write(path, text) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

const { types, data, limits } = askPython();
for (const [folder, definitions] of Object.entries(types)) {
  write(`src/${folder}/wire.generated.ts`, await typescript(definitions));
}
for (const [path, value] of Object.entries(data)) {
  write(`src/${path}.generated.json`, JSON.stringify(value));
}
const constants = Object.entries(limits).map(
  ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
);
write("src/core/limits.generated.ts", `${BANNER}\n\n${constants.join("")}`);
