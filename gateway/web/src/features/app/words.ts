import { loadMessages, translator } from "../../kit/language";
import type en from "./locales/en.json";

const CATALOGUE = "the app";

export const t = translator<keyof typeof en>(CATALOGUE);

export function loadWords(): Promise<void> {
  return loadMessages(CATALOGUE, (tongue) => import(`./locales/${tongue}.json`));
}
