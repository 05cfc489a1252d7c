/** The operator's key. It lasts as long as the tab, which may be on a shared computer. */
import { Signal } from "../../core/signal";

const STORED = "tablee.1.admin";

function recallKey(): string {
  try {
    return sessionStorage.getItem(STORED) ?? "";
  } catch {
    return "";
  }
}

/** Empty while there is none. */
export const key = new Signal(recallKey());

key.subscribe((value) => {
  try {
    sessionStorage.setItem(STORED, value);
  } catch {
    // Where storage is refused, it lasts as long as the page.
  }
});
