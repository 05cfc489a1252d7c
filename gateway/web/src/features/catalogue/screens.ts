/** Loads the screens that a game's package brings. This is the one place that runs a game's code. */
import { Refusal } from "../../core/api";
import { addressOfFiles, loadRulebook } from "../../core/rulebooks";
import * as kit from "../../kit";
import { route } from "../../kit/browser/route";
import type { Parts, Screens } from "../../kit/game";
import { download, importModule } from "../../kit/parts";
import { key, keySource } from "../operator/key";
import { loadWords } from "../words/words";
import { giveUp, guarded, hasFailed } from "./failures";

/** The build's tier of browsers, from .browserslistrc. */
declare const TIER: "current" | "older" | "oldest";

const KIT_VERSION = 1;
/** The folders of `screens` that each tier can use, the best first. */
const BUILDS = { current: [""], older: ["older/", ""], oldest: ["oldest/", "older/", ""] };
const PARTS: (keyof Parts)[] = ["game", "card", "manual", "hint", "guide"];

class OtherKit extends Error {}

function kitOf(version: number) {
  if (version === KIT_VERSION) return kit;
  throw new OtherKit(`The screens need kit ${version}, and this Tablée has kit ${KIT_VERSION}`);
}

const loading = new Map<string, Promise<Screens>>();
const modules = new Map<string, Screens>();
/** By "GAME PART", so that a page always gets the same components. */
const parts = new Map<string, object | undefined>();

export const hasRunScreens = () => "tablee" in window;

/** The address of the build that suits this browser, and whether it has a stylesheet. */
async function buildOf(id: string) {
  const { screens = [] } = await loadRulebook(id);
  const folder = BUILDS[TIER].find((one) => screens.includes(`${one}main.js`));
  if (folder === undefined) return undefined;
  const address = `${await addressOfFiles(id)}screens/${folder}`;
  const styles = screens.includes(`${folder}main.css`) ? [`${address}main.css`] : [];
  return { script: `${address}main.js`, styles, isForTier: folder === BUILDS[TIER][0] };
}

function admitScreens(): void {
  // The page that asked for them may have been left while they were on their way.
  if (route.value[0]?.toLowerCase() === "admin") throw new Refusal("unavailable");
  // Under the app, a game's rules can read the key's file anyway.
  if (key.value && keySource.value !== "app") key.set("");
  Object.assign(window, { tablee: { kit: kitOf } });
}

async function loadModule(id: string): Promise<Screens> {
  const build = await buildOf(id);
  // A module may read its words as soon as it runs.
  await Promise.all([loadWords(id), build && download([build.script])]);
  if (!build) return {};
  admitScreens();
  try {
    const screens = await importModule<Screens>(build.script);
    if (screens.parts || PARTS.some((name) => screens[name])) return screens;
    throw new Error(`main.js exports none of ${PARTS.join(", ")}`);
  } catch (error) {
    const isTooNew = error instanceof SyntaxError && !build.isForTier;
    const cause = error instanceof OtherKit ? "other_kit" : isTooNew ? "too_new" : "failed";
    giveUp(id, PARTS, cause, error);
    return {};
  }
}

function moduleOf(id: string): Promise<Screens> {
  const module = loading.get(id) ?? loadModule(id);
  loading.set(id, module);
  module.then(
    (screens) => modules.set(id, screens),
    () => loading.delete(id),
  );
  return module;
}

async function loadPart(id: string, name: keyof Parts): Promise<object | undefined> {
  const screens = await moduleOf(id);
  if (!hasPart(id, name)) return undefined;
  // The home page shows every game's card, and must not be given every game's styles.
  if (name !== "card") await download((await buildOf(id))?.styles ?? []);
  try {
    return guarded(id, name, (screens[name] ?? (await screens.parts?.[name]?.())) as object);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    giveUp(id, [name], "failed", error);
    return undefined;
  }
}

/** Nothing, if the game lacks this part or it has failed. A part that cannot be fetched is refused. */
export async function ownPart<Name extends keyof Parts>(id: string, name: Name) {
  const part = `${id} ${name}`;
  const loaded = parts.has(part) ? undefined : await loadPart(id, name);
  if (!parts.has(part)) parts.set(part, loaded);
  return (hasFailed(id, name) ? undefined : parts.get(part)) as Parts[Name] | undefined;
}

/** False until some part of the game has been loaded, as its card is in the lobby. */
export function hasPart(id: string, name: keyof Parts): boolean {
  const screens = modules.get(id);
  return Boolean(screens?.[name] ?? screens?.parts?.[name]) && !hasFailed(id, name);
}
