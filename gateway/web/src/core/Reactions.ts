import type { Reaction } from "./protocol";
import { Signal } from "./signal";

const SHOWN_MS = 4000;
/** Reactions are shown at least this far apart, so that each is seen even where only one fits. */
const APART_MS = 330;
/** One for each player of a full table. */
const MOST_SHOWN = 8;

export type ShownReaction = Reaction & { id: number };

/** The reactions of the last few seconds, newest first. */
export class Reactions extends Signal<ShownReaction[]> {
  private count = 0;
  private freeAt = 0;

  add(reaction: Reaction): void {
    const now = performance.now();
    const wait = Math.max(0, this.freeAt - now);
    if (wait > SHOWN_MS) return;
    this.freeAt = now + wait + APART_MS;
    setTimeout(() => this.show(reaction), wait);
  }

  private show({ reaction, seat }: Reaction): void {
    const id = ++this.count;
    this.set([{ reaction, seat, id }, ...this.value].slice(0, MOST_SHOWN));
    setTimeout(() => this.set(this.value.filter((other) => other.id !== id)), SHOWN_MS);
  }
}
