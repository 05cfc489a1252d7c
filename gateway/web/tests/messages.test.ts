/** The app's catalogues of messages. tests/browser/test_words.py checks them against the server. */
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { expect, test } from "vitest";

type Catalogue = Record<string, string>;
const CATALOGUES = import.meta.glob<Catalogue>("../src/**/{en,fr}.json", {
  eager: true,
  import: "default",
});
const ENGLISH = Object.keys(CATALOGUES).filter((path) => path.endsWith("/en.json"));

function names(parts: MessageFormatElement[]): string[] {
  return parts.flatMap((part) => {
    if (part.type === TYPE.literal || part.type === TYPE.pound) return [];
    if (part.type === TYPE.tag) return names(part.children);
    const options = "options" in part ? Object.values(part.options) : [];
    return [part.value, ...options.flatMap(({ value }) => names(value))];
  });
}

function argumentsIn(path: string) {
  const messages = Object.entries(CATALOGUES[path] ?? {});
  return Object.fromEntries(messages.map(([key, text]) => [key, new Set(names(parse(text)))]));
}

test.each(ENGLISH)("%s has the same messages in French, with the same arguments", (path) => {
  expect(argumentsIn(path.replace(/en\.json$/, "fr.json"))).toEqual(argumentsIn(path));
});
