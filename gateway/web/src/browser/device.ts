/** Comforts that some browsers, and all of them on plain HTTP, may lack. */
import { useEffect } from "preact/hooks";

export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The lock lapses whenever the page is hidden, and a low battery may refuse it.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

export function buzz(): void {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([90, 60, 90]);
}
