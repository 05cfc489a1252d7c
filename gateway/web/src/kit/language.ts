import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import { Signal } from "../core/signal";
import { recall, remember } from "../core/storage";
import type appMessages from "./locales/en.json";

export const LANGUAGES = { en: "English", fr: "Français" };
export type Language = keyof typeof LANGUAGES;
/** The build, or for a game the server, parses each message that is more than plain words. */
export type Messages = Record<string, string | MessageFormatElement[]>;
type Source = (tongue: Language) => Promise<{ default: Messages }>;
type RichValue = ComponentChildren | Date | ((inner: ComponentChildren[]) => ComponentChildren);

/** Like those of the app's other catalogues, this name has a space, which no game's has. */
const APP = "the kit";
const RETRY_MS = 2000;
const catalogues = new Map<string, Messages>();
/** Of the catalogues in use, by name, so that they can be fetched in another language. */
const sources = new Map<string, Source>();
const compiled = new Map<MessageFormatElement[], IntlMessageFormat>();

/** By game, what is said for a message that it lacks, if the app needs one. */
export const standIns = new Map<string, (key: string) => string | undefined>();

function preferred(): Language {
  const wishes = [recall<string>("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish): wish is Language => wish !== undefined && wish in LANGUAGES) ?? "en";
}

export const language = new Signal(preferred());

async function fetchCatalogue(name: string, source: Source, tongue: Language): Promise<void> {
  catalogues.set(`${tongue}/${name}`, (await source(tongue)).default);
}

/** Fetches a catalogue. A game's is named after it. */
export async function loadMessages(name: string, source: Source): Promise<void> {
  const tongue = language.value;
  await fetchCatalogue(name, source, tongue);
  // Only now, since a game that has been uninstalled must not hold up a change of language.
  sources.set(name, source);
  if (tongue !== language.value) await loadMessages(name, source);
}

export function loadAppMessages(): Promise<void> {
  return loadMessages(APP, (tongue) => import(`./locales/${tongue}.json`));
}

/** Switches once every message has come, which without a network may be a while later. */
export function switchLanguage(tongue: Language): void {
  remember("language", tongue);
  const isStillWanted = () => recall("language") === tongue;
  const again = () => isStillWanted() && switchLanguage(tongue);
  Promise.all([...sources].map(([name, source]) => fetchCatalogue(name, source, tongue))).then(
    // A game may have been loaded meanwhile.
    ({ length }) => (length < sources.size ? again() : isStillWanted() && language.set(tongue)),
    () => setTimeout(again, RETRY_MS),
  );
}

export interface Translator<Key extends string> {
  (key: Key, values?: Record<string, string | number | boolean | Date>): string;
  /** For values that are elements, such as `<PlayerName>`. `<b>` in a message is bold. */
  rich(key: Key, values?: Record<string, RichValue>): ComponentChildren;
  has(key: string): key is Key;
}

export function messagesOf(name: string): Messages {
  return catalogues.get(`${language.value}/${name}`) ?? {};
}

function filledIn(name: string, key: string, values?: object): ComponentChildren {
  const message = messagesOf(name)[key];
  if (!Array.isArray(message)) return message;
  const formatter = compiled.get(message) ?? new IntlMessageFormat(message, language.value);
  compiled.set(message, formatter);
  try {
    return formatter.format(values as Record<string, string>);
  } catch (error) {
    console.warn(key, error);
    return undefined;
  }
}

/** Nothing, if the catalogue lacks the message or it asks for a value that is not given. */
export function richMessage(name: string, key: string, values?: object): ComponentChildren {
  return filledIn(name, key, { b: (inner: ComponentChildren) => h("b", null, inner), ...values });
}

/** The same, with no bold. */
export function textMessage(name: string, key: string, values?: object): string | undefined {
  return filledIn(name, key, { b: (inner: string[]) => inner, ...values })?.toString();
}

/** A game's `t`, from its name: `translator<MessageKey>("chess")`. */
export function translator<Key extends string = string>(name: string): Translator<Key> {
  const standIn = (key: string) => standIns.get(name)?.(key);
  const missing = (key: string) => {
    const words = standIn(key);
    if (words === undefined) console.error(`No message ${key} in ${name} for ${language.value}`);
    return words ?? key;
  };
  const text = (key: Key, values?: object) => textMessage(name, key, values) ?? missing(key);
  return Object.assign(text, {
    rich: (key: Key, values?: object) => richMessage(name, key, values) ?? missing(key),
    has: (key: string): key is Key => (messagesOf(name)[key] ?? standIn(key)) !== undefined,
  });
}

export const t = translator<keyof typeof appMessages>(APP);
