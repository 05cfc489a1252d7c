import { join } from "node:path";
import { askPython, typescript, write } from "../generating.js";

/** Writes the types of a game's view, commands, events and messages beside its screens' source. */
export async function writeGameTypes({ source, package: home }) {
  const definitions = await askPython(new URL("./game_types.py", import.meta.url), home);
  write(join(source, "wire.generated.ts"), await typescript(definitions));
}
