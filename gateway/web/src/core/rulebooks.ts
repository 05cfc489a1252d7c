import { codeOf, get, Refusal } from "./api";
import type { Declaration, Options, Rulebook, Seat } from "./protocol";
import { Signal } from "./signal";
import type { Rulebooks } from "./wire.generated";

let known: Rulebook[] = [];
let isStale = true;

async function fetchRulebooks(): Promise<Rulebook[]> {
  known = (await get<Rulebooks>("games")).games;
  isStale = false;
  return known;
}

export async function loadRulebooks(): Promise<Rulebook[]> {
  return isStale ? fetchRulebooks() : known;
}

/** Nothing, until the rulebooks have come. */
export const knownRulebook = (id: string) => known.find(({ game }) => game === id);

export async function loadRulebook(id: string): Promise<Rulebook> {
  await loadRulebooks();
  const rulebook = knownRulebook(id);
  if (rulebook) return rulebook;
  // It may be installed by the next try.
  isStale = true;
  throw new Refusal("unreadable");
}

/** By game, the address of the words and screens that this page has begun to use. */
const inUse = new Map<string, string>();

/** Whether the server now has other files for one of those games, or no longer has the game. */
export const hasNewerFiles = new Signal(false);

const filesOf = (rulebook?: Rulebook) => rulebook?.files ?? "";

export async function addressOfFiles(id: string): Promise<string> {
  const files = filesOf(await loadRulebook(id));
  if (!inUse.has(id)) inUse.set(id, files);
  return inUse.get(id) as string;
}

export async function lookForNewerFiles(): Promise<void> {
  if (inUse.size === 0) return;
  await fetchRulebooks().catch(codeOf);
  if ([...inUse].some(([id, files]) => files !== filesOf(knownRulebook(id))))
    hasNewerFiles.set(true);
}

/** Every option of a game. One that `chosen` lacks, as at an older table, has its default. */
export function completed({ options }: Rulebook, chosen: Options = {}): Options {
  return Object.fromEntries(options.map((one) => [one.name, chosen[one.name] ?? one.default]));
}

/** These options, with each list of seats cut down to those among `seats`. */
export function amongSeats(options: Options, seats: Seat[]): Options {
  const present = (value: Options[string]) =>
    Array.isArray(value) ? value.filter((seat) => seats.includes(seat)) : value;
  return Object.fromEntries(Object.entries(options).map(([name, value]) => [name, present(value)]));
}

/** The options of `after` whose value is not the same in `before`. */
export function changesTo(before: Options, after: Options): Options {
  const changed = Object.entries(after).filter(([name, value]) => `${value}` !== `${before[name]}`);
  return Object.fromEntries(changed);
}

/** Whether the server declares that it takes this value. */
export function allows(option: Declaration, value: unknown): boolean {
  switch (option.type) {
    case "integer":
      return Number.isInteger(value) && option.min <= Number(value) && Number(value) <= option.max;
    case "switch":
      return typeof value === "boolean";
    case "choice":
      return option.values.includes(value as string);
    case "seats":
      return Array.isArray(value);
  }
}
