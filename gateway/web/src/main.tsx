import { render } from "preact";
import { App } from "./App";
import { retryDelay } from "./core/retry";
import { listenToKeys } from "./kit/browser/keys";
import { followTranslators } from "./kit/browser/translators";
import { loadAppMessages } from "./kit/language";
import { type Manifest, setManifest } from "./kit/parts";
import { allowSound } from "./kit/sound";

function draw(root: HTMLElement, failures = 0): void {
  loadAppMessages().then(
    () => render(<App />, root),
    () => setTimeout(() => draw(root, failures + 1), retryDelay(failures + 1)),
  );
}

/** The page's script, which build.js writes, calls this with the files that it has built. */
export function start(manifest: Manifest): void {
  const root = document.getElementById("app") as HTMLElement;
  setManifest(manifest);
  listenToKeys();
  followTranslators(root);
  addEventListener("click", allowSound, { capture: true });
  draw(root);
}
