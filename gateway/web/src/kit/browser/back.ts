/**
 * Back, or a swipe from the edge, closes what is open over the page rather than leaving the page.
 *
 * Each open layer has an entry in the history, which holds its depth. Closing a layer by its button
 * leaves that entry behind, since taking it away is slow and would race with what opens next. The
 * next layer uses it again, and Back passes over it.
 */
import { useLayoutEffect, useRef } from "preact/hooks";

const layers: { current(): void }[] = [];
const here = () => ({ path: location.pathname, depth: Number(history.state?.depth ?? 0) });
let last = here();

addEventListener("popstate", () => {
  const from = last;
  last = here();
  if (last.path !== from.path || last.depth >= from.depth) return;
  const closing = layers.slice(last.depth).reverse();
  for (const close of closing) close.current();
  if (!closing.length) history.back();
});

/** For a component that is a layer for as long as it is rendered. */
export function useBackToClose(onClose: () => void): void {
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => {
    layers.push(close);
    if (here().depth < layers.length) history.pushState({ depth: layers.length }, "");
    last = here();
    return () => void layers.splice(layers.indexOf(close), 1);
  }, []);
}
