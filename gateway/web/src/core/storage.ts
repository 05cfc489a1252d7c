/** What this browser remembers. Where storage is refused, it lasts as long as the page. */
import { Signal } from "./signal";

/** All of Web Storage that the core uses. A test puts its own in its place. */
declare const localStorage: {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
};

const PREFIX = "tablee.1."; // the number is the format of everything stored
const unsaved = new Map<string, unknown>();

export function recall<T>(key: string): T | undefined {
  if (unsaved.has(key)) return unsaved.get(key) as T;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value ?? null));
  } catch {
    unsaved.set(key, value);
  }
}

/** A setting that this device keeps. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const signal = new Signal(recall<T>(key) ?? initial);
  signal.subscribe((value) => remember(key, value));
  return signal;
}
