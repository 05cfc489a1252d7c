/** A table's code or a move code, read regardless of case, spaces and hyphens. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
  return /^[BCDFGHJKLMNPQRSTVWXZ]{6}$/.test(code) ? code : undefined;
}
