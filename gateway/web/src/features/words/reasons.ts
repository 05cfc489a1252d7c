import { translator } from "../../kit/language";
import { loadWords, spaced } from "./words";

export type Way = "in" | "out";

/** What a total of payments is called, such as "Rents received". */
export type NameReason = (reason: string, way: Way) => string;

export async function loadReasons(id: string): Promise<NameReason> {
  const words = translator(await loadWords(id));
  return (reason, way) => {
    const key = `reason.${reason}`;
    return words.has(key) ? words(key, { way }) : spaced(reason);
  };
}
