// Writes the `*.generated.*` files: the wire's types and the limits, from the server's source.
import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { askPython, constants, typescript, write } from "./generating.js";
import { writeGameTypes } from "./screens/types.js";
import { GAMES } from "./site.js";

const atRoot = (path) => resolve("../..", path);
const own = [".venv/bin/python", ".venv/Scripts/python.exe"].map(atRoot).find(existsSync);
process.env.WIRE_PYTHON ||= own ?? "";
// This checkout's source comes first, since Tablée may not be installed yet.
process.env.PYTHONPATH = [...["proto", "services", "gateway"].map(atRoot), process.env.PYTHONPATH]
  .filter(Boolean)
  .join(delimiter);

const [{ types, limits, market }] = await Promise.all([
  askPython(new URL("./wire.py", import.meta.url)),
  ...GAMES.map(writeGameTypes),
]);
write("src/core/wire.generated.ts", await typescript(types));
write("src/core/limits.generated.ts", constants(limits));
write("toolchain/screens/market.generated.ts", constants(market));
