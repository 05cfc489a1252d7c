import type { Page } from "../../core/TableSocket";

/** This tab, as a table's socket sees it. */
export const page: Page = {
  get baseUrl() {
    return document.baseURI;
  },
  isHidden: () => document.hidden,
  watch(onWake, onOffline) {
    const listeners: [EventTarget, string, () => void][] = [
      [document, "visibilitychange", onWake],
      [window, "pageshow", onWake],
      [window, "online", onWake],
      [window, "offline", onOffline],
    ];
    for (const [target, type, listener] of listeners) target.addEventListener(type, listener);
    // Old TVs ignore the `signal` option, which would remove them all at once.
    return () => {
      for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    };
  },
};
