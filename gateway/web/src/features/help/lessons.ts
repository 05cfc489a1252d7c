/** Which lessons a seat is owed. The story says what has happened, and the device what was read. */

import type { Happening } from "../../core/Chronicle";
import type { GameEvent, Seat, StoryEntry } from "../../core/protocol";
import { recall, remember } from "../../core/storage";

/** Three games of eight players on one computer. */
const MOST_NOTEBOOKS = 24;

/** The lessons that one seat has read, in one game. */
export interface Notebook {
  /** What happened before this version was before the device had the seat. */
  since: number;
  read: string[];
}

export interface Lesson {
  topic: string;
  seat: Seat;
  /** How many events ago its topic first came up. */
  age: number;
}

export type TopicOf = (event: GameEvent, seat: Seat) => string | undefined;

const notebooks = () => recall<[id: string, notebook: Notebook][]>("notebooks") ?? [];

export function notebookOf(id: string): Notebook | undefined {
  return notebooks().find(([other]) => other === id)?.[1];
}

export function keepNotebook(id: string, notebook: Notebook): void {
  const others = notebooks().filter(([other]) => other !== id);
  remember("notebooks", [[id, notebook], ...others].slice(0, MOST_NOTEBOOKS));
}

/**
 * For a device that first meets a seat. Its player has seen all that came before their latest turn
 * on another device, unless the seat was handed over, perhaps to a newcomer.
 */
export function newNotebook(
  entries: StoryEntry[],
  seat: Seat,
  wasHandedOver: boolean,
  topicOf: TopicOf,
): Notebook {
  const beginsTurn = (event: GameEvent) =>
    event.type === "turn_began" && "seat" in event && event.seat === seat;
  const laterTurns = entries.filter(({ events }) => events.some(beginsTurn)).slice(1);
  const since = laterTurns.pop()?.version ?? 0;
  const seen = wasHandedOver ? [] : entries.filter(({ version }) => version < since);
  const topics = seen.flatMap(({ events }) => events.flatMap((one) => topicOf(one, seat) ?? []));
  return { since, read: [...new Set(topics)] };
}

/** `happenings` are the newest first. */
export function unread(
  happenings: Happening[],
  seat: Seat,
  { since, read }: Notebook,
  topicOf: TopicOf,
): Lesson[] {
  const firsts = new Map<string, Lesson>();
  for (const [age, { event, version, wasUndone }] of happenings.entries()) {
    if (version < since) break;
    const topic = wasUndone ? undefined : topicOf(event, seat);
    if (topic && !read.includes(topic)) firsts.set(topic, { topic, seat, age });
  }
  return [...firsts.values()];
}
