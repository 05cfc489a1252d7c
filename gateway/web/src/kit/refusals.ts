import type { ErrorFrame } from "../core/protocol";
import { t, translator } from "./language";

/** A refusal in the player's language; in the game's own words, if it has some. */
export function refusalText(
  { code, reason }: { code: string } & Pick<ErrorFrame, "reason">,
  game?: string,
): string {
  for (const key of [`error.${code}.${reason}`, `error.${code}`]) {
    if (game && translator(game).has(key)) return translator(game)(key);
    if (t.has(key)) return t(key);
  }
  return t("error.bad_request");
}
