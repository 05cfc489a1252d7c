import { t, translator } from "../kit/language";

/** A refusal in the player's language; in the game's own words, if it has some. */
export function refusalText(code: string, game?: string): string {
  const key = `error.${code}`;
  if (game && translator(game).has(key)) return translator(game)(key);
  return t(t.has(key) ? key : "error.bad_request");
}
