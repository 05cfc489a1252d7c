import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** After one of these events the user may be scrolling on purpose, so the box is left alone. */
const BROWSING = ["wheel", "pointerdown", "keydown"];

function keepInSight(box: HTMLElement): () => void {
  let main: HTMLElement | undefined;
  let isBrowsing = false;
  const reveal = () => {
    const found = [...box.querySelectorAll<HTMLElement>(".button.primary")].find(
      (button) => button.closest("dialog") === box.closest("dialog"),
    );
    if (found !== main) isBrowsing = false;
    main = found;
    if (isBrowsing) return;
    main?.scrollIntoView({ block: "nearest" });
    // The field being typed in comes first, and must not lie under a pinned button.
    const field = box.querySelector<HTMLElement>("input:focus");
    field?.style.setProperty("scroll-margin-bottom", `calc(${main?.offsetHeight ?? 0}px + 0.6rem)`);
    field?.scrollIntoView({ block: "nearest" });
  };
  const browse = () => {
    isBrowsing = true;
  };
  const changes = new MutationObserver(reveal);
  const sizes = new ResizeObserver(() => {
    isBrowsing = false;
    reveal();
  });
  changes.observe(box, { childList: true, subtree: true });
  sizes.observe(box);
  for (const type of BROWSING) addEventListener(type, browse, { passive: true });
  return () => {
    changes.disconnect();
    sizes.disconnect();
    for (const type of BROWSING) removeEventListener(type, browse);
  };
}

/** Scrolls to the main button of a box that is too short for it, at each new button and each new size. */
export function useMainButtonInSight(box: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => keepInSight(box.current as HTMLElement), [box]);
}
