/** The words of the results. They are fetched with them, and so are no part of a first load. */
import type { ComponentType } from "preact";
import { loadMessages, translator } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import type en from "./locales/en.json";

export const words = translator<keyof typeof en>("the results");

/** The component, drawn once `words` can be used. */
export function withWords<Props extends object>(component: ComponentType<Props>) {
  return onDemand(async () => {
    await loadMessages("the results", (tongue) => import(`./locales/${tongue}.json`));
    return { default: component };
  });
}
