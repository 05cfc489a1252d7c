/** The family's last options for each game. Seats mean nothing at another table, and are not kept. */

import type { Options, Rulebook } from "../../core/protocol";
import { allows, completed } from "../../core/rulebooks";
import { recall, remember } from "../../core/storage";

/** An option that the server has dropped, or whose bounds have moved, goes back to its default. */
export function lastOptions(rulebook: Rulebook): Options {
  // Release 0.1.0 kept the options of all games with the choice of one.
  const last =
    recall<Options>(`options.${rulebook.game}`) ?? recall<{ options?: Options }>("choice")?.options;
  const kept = rulebook.options
    .filter((option) => option.type !== "seats" && allows(option, last?.[option.name]))
    .map(({ name }) => [name, last?.[name]]);
  return completed(rulebook, Object.fromEntries(kept));
}

/** Only what was changed is kept, so that a default that changes is followed. */
export function rememberOptions(rulebook: Rulebook, options: Options): void {
  const changed = rulebook.options
    .filter(({ name, type, default: usual }) => type !== "seats" && options[name] !== usual)
    .map(({ name }) => [name, options[name]]);
  remember(`options.${rulebook.game}`, Object.fromEntries(changed));
}
