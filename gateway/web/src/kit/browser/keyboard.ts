import { useLayoutEffect } from "preact/hooks";

/**
 * Keeps `--keyboard` at the height of the page that an on-screen keyboard covers.
 * Android shrinks the page instead, as index.html asks; iOS does not.
 */
export function useKeyboardRoom(): void {
  useLayoutEffect(() => {
    const visible = window.visualViewport;
    const measure = () => {
      const covered = visible?.scale === 1 ? innerHeight - visible.height - visible.offsetTop : 0;
      document.documentElement.style.setProperty("--keyboard", `${Math.max(0, covered)}px`);
    };
    visible?.addEventListener("resize", measure);
    visible?.addEventListener("scroll", measure);
    return () => {
      visible?.removeEventListener("resize", measure);
      visible?.removeEventListener("scroll", measure);
      document.documentElement.style.removeProperty("--keyboard");
    };
  }, []);
}
