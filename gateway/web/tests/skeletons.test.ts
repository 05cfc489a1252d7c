import { IntlMessageFormat } from "intl-messageformat";
import { expect, test } from "vitest";
import withSkeletons from "../src/features/words/skeletons";

test("a skeleton that the server left as it was written formats a number", () => {
  const sent = '[{"type":2,"value":"n","style":"::compact-short"}]';
  const message = new IntlMessageFormat(JSON.parse(sent, withSkeletons), "en");
  expect(message.format({ n: 12_000 })).toBe("12K");
});
