/** A table's code or a move code, whatever its case, spaces, punctuation and invisible marks. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    // The Hangul fillers are letters that do not show.
    .replace(/[^\p{L}\p{N}]|[\u115f\u1160]/gu, "")
    .toUpperCase();
  return /^[BCDFGHJKLMNPQRSTVWXZ]{6}$/.test(code) ? code : undefined;
}
