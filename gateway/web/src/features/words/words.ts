/** A game's words, which come from its package. They are data, so any page may load them. */
import { Refusal } from "../../core/api";
import { addressOfFiles, loadRulebooks, lookForNewerFiles } from "../../core/rulebooks";
import { type Language, loadMessages, type Messages, standIns, t } from "../../kit/language";

const texts = new Map<string, string>();

export function spaced(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** The plain screens' own message for a key that a game may leave out. */
export function usualWords(key: string): string | undefined {
  const own = `plain.${key}`;
  return t.has(own) ? t(own) : undefined;
}

/** For the messages that the app expects of every game. */
function standIn(game: string, key: string): string | undefined {
  const [family = "", name = "", detail] = key.split(".");
  if (key === "name") return spaced(game);
  if (["tagline", "length", "last_round"].includes(family)) return usualWords(key);
  if (family === "result" && name !== "log_limit")
    return usualWords(key) ?? t("plain.result.other");
  if (family === "part" || family === "award")
    return usualWords(key) ?? (detail ? "" : spaced(name));
  return undefined;
}

/** One of a game's files. A page asks for each only once. */
export async function loadText(game: string, file: string): Promise<string> {
  const address = (await addressOfFiles(game)) + file;
  const text =
    texts.get(address) ??
    (await fetch(address)
      .then((response) => (response.ok ? response.text() : undefined))
      .catch(() => undefined));
  if (text === undefined) {
    void lookForNewerFiles();
    throw new Refusal("unavailable");
  }
  texts.set(address, text);
  return text;
}

async function messagesIn(game: string, tongue: Language): Promise<{ default: Messages }> {
  const text = await loadText(game, `words/${tongue}.json`);
  const hasSkeleton = /"style": ?"::/.test(text);
  return {
    default: JSON.parse(text, hasSkeleton ? (await import("./skeletons")).default : undefined),
  };
}

/** Once this has given the game's id back, `translator` knows the game. */
export async function loadWords(game: string): Promise<string> {
  await loadMessages(game, (tongue) => messagesIn(game, tongue));
  standIns.set(game, (key) => standIn(game, key));
  return game;
}

/** The same for each of the server's games. */
export async function loadEveryGamesWords(): Promise<string[]> {
  return Promise.all((await loadRulebooks()).map(({ game }) => loadWords(game)));
}
