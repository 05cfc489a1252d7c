/** The words of the halls. They are fetched with them, and so are no part of a first load. */
import { loadMessages, translator } from "../../kit/language";
import type en from "./locales/en.json";

export const words = translator<keyof typeof en>("the halls");

export async function loadWords(): Promise<typeof words> {
  await loadMessages("the halls", (tongue) => import(`./locales/${tongue}.json`));
  return words;
}
