import { useEffect, useState } from "preact/hooks";

/** Whole seconds until a time on this device's clock. */
export function useSecondsUntil(time: number): number {
  const [, redraw] = useState({});
  const left = Math.max(0, time - Date.now());
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => redraw({}), left % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}
