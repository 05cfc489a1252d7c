import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** Plain words stay a string. Anything else becomes the tree that `IntlMessageFormat` takes. */
function parsed(message, locale) {
  const parts = parse(message, { locale, shouldParseSkeletons: true });
  const isPlain = parts.every(({ type }) => type === TYPE.literal);
  return isPlain ? parts.map(({ value }) => value).join("") : parts;
}

/** An esbuild plugin that parses the app's messages, so that browsers need not download the parser. */
export const parsedMessages = {
  name: "parsed messages",
  setup(build) {
    build.onResolve({ filter: /^@formatjs\/icu-messageformat-parser$/ }, ({ path, ...from }) =>
      build.resolve(`${path}/no-parser.js`, { kind: from.kind, resolveDir: from.resolveDir }),
    );
    build.onLoad({ filter: /locales[\\/]\w+\.json$/ }, async ({ path }) => {
      const locale = new Intl.Locale(basename(path, ".json"));
      const messages = Object.entries(JSON.parse(await readFile(path, "utf8")));
      const trees = messages.map(([key, message]) => [key, parsed(message, locale)]);
      // As JSON, esbuild would also export each message by name, which adds a third.
      return { contents: `export default ${JSON.stringify(Object.fromEntries(trees))}` };
    });
  },
};
