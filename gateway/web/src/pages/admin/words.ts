/** The words of the operator's page. They are fetched with it, and so are no part of a first load. */
import { loadMessages, translator } from "../../kit/language";
import type en from "./locales/en.json";

export const words = translator<keyof typeof en>("the operator");

export async function loadWords(): Promise<typeof words> {
  await loadMessages("the operator", (tongue) => import(`./locales/${tongue}.json`));
  return words;
}
