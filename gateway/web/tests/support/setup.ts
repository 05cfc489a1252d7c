/** Each test starts in a new browser, with nothing stored, whose time passes only when told to. */
import fc from "fast-check";
import { afterEach, beforeEach, vi } from "vitest";
import { newBrowser } from "./browser";

fc.configureGlobal({ seed: 1 });
// Some modules look at the browser as they are imported.
newBrowser();

beforeEach(() => {
  vi.useFakeTimers({ now: Date.UTC(2031, 2, 1) });
  newBrowser();
});

afterEach(() => {
  vi.useRealTimers();
});
