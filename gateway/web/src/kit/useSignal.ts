import { useLayoutEffect, useState } from "preact/hooks";
import type { Signal } from "../core/signal";

export function useSignal<T>(signal: Signal<T>): T {
  const [, redraw] = useState({});
  const drawn = signal.value;
  useLayoutEffect(() => {
    if (signal.value !== drawn) redraw({});
    return signal.subscribe(() => redraw({}));
  }, [signal, drawn]);
  return drawn;
}
