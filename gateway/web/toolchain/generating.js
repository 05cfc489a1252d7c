// Turns what Python says of its types and limits into TypeScript.
import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { compile } from "json-schema-to-typescript";

const BANNER = "// Generated from the Python source. Change that, not this.";

/** Runs a script, and gives the JSON that it prints. */
export async function askPython(script, ...values) {
  const python = process.env.WIRE_PYTHON || (process.platform === "win32" ? "python" : "python3");
  try {
    const command = [fileURLToPath(script), ...values];
    return JSON.parse((await promisify(execFile)(python, command, { maxBuffer: 2 ** 26 })).stdout);
  } catch (error) {
    console.error(`${error.stderr || error.message}
The screens' types are generated from the rules', and ${python} could not read those.
Run \`make install\` in Tablée's folder, or set WIRE_PYTHON to a Python that has Tablée.`);
    process.exit(1);
  }
}

export function constants(values) {
  const lines = Object.entries(values).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`,
  );
  return `${BANNER}\n\n${lines.join("")}`;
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

export async function typescript(definitions) {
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
export function write(path, text) {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}
