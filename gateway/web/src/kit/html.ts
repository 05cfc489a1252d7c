import htm from "htm/mini";
import { type ComponentChildren, h } from "preact";

/** Markup with no build: html`<${Button} onClick=${roll}>${t("roll")}<//>`. Values stay text. */
export const html: (markup: TemplateStringsArray, ...values: unknown[]) => ComponentChildren =
  htm.bind(h);
