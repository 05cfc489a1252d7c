import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { type ComponentChildren, h } from "preact";
import { Signal } from "../core/signal";
import { recall, remember } from "../core/storage";
import type appMessages from "./locales/en.json";

export const LANGUAGES = { en: "English", fr: "Français" };
export type Language = keyof typeof LANGUAGES;
/** The build parses each message that is more than plain words. */
type Messages = Record<string, string | MessageFormatElement[]>;
type Source = (tongue: Language) => Promise<{ default: Messages }>;
type RichValue = ComponentChildren | Date | ((inner: ComponentChildren[]) => ComponentChildren);

const APP = "app";
const RETRY_MS = 2000;
const catalogues = new Map<string, Messages>();
/** Of the catalogues in use, by name, so that they can be fetched in another language. */
const sources = new Map<string, Source>();
const compiled = new Map<MessageFormatElement[], IntlMessageFormat>();

/** The messages of a game that has no folder, which come from the server. */
type Supply = (key: string, values?: object) => ComponentChildren;
const supplies = new Map<string, Supply>();

export function supplyMessages(game: string, supply: Supply): void {
  supplies.set(game, supply);
}

function preferred(): Language {
  const wishes = [recall<string>("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  return wishes.find((wish): wish is Language => wish !== undefined && wish in LANGUAGES) ?? "en";
}

export const language = new Signal(preferred());

/** Fetches a catalogue. There is one for the app, and one for each game, named after it. */
export async function loadMessages(
  name: string,
  source: Source,
  tongue = language.value,
): Promise<void> {
  sources.set(name, source);
  catalogues.set(`${tongue}/${name}`, (await source(tongue)).default);
}

export function loadAppMessages(): Promise<void> {
  return loadMessages(APP, (tongue) => import(`./locales/${tongue}.json`));
}

/** Switches once every message has come, which without a network may be a while later. */
export function switchLanguage(tongue: Language): void {
  remember("language", tongue);
  const isStillWanted = () => recall("language") === tongue;
  Promise.all([...sources].map(([name, source]) => loadMessages(name, source, tongue))).then(
    () => isStillWanted() && language.set(tongue),
    () => setTimeout(() => isStillWanted() && switchLanguage(tongue), RETRY_MS),
  );
}

export interface Translator<Key extends string> {
  (key: Key, values?: Record<string, string | number | boolean | Date>): string;
  /** For values that are elements, such as `<PlayerName>`. `<b>` in a message is bold. */
  rich(key: Key, values?: Record<string, RichValue>): ComponentChildren;
  has(key: string): key is Key;
}

/** A game's `t`: `translator<keyof typeof en>("payday")`. */
export function translator<Key extends string = string>(name: string): Translator<Key> {
  const find = (key: string) => catalogues.get(`${language.value}/${name}`)?.[key];
  const format = (key: string, values?: object) => {
    const message = find(key);
    if (message === undefined) {
      const supplied = supplies.get(name)?.(key, values);
      if (supplied !== undefined) return supplied;
      console.error(`No message ${key} in ${name} for ${language.value}`);
      return key;
    }
    if (typeof message === "string") return message;
    const formatter = compiled.get(message) ?? new IntlMessageFormat(message, language.value);
    compiled.set(message, formatter);
    return formatter.format(values as Record<string, string>);
  };
  return Object.assign((key: Key, values?: object) => String(format(key, values)), {
    rich: (key: Key, values?: object) =>
      format(key, { b: (inner: ComponentChildren) => h("b", null, inner), ...values }),
    has: (key: string): key is Key => (find(key) ?? supplies.get(name)?.(key)) !== undefined,
  });
}

export const t = translator<keyof typeof appMessages>(APP);
