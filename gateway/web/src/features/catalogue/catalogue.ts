/** Each game's screens, fetched when first needed: its folder of src/games, or else the plain ones. */
import { loadRulebooks } from "../../core/rulebooks";
import type { Game, GameCard, HintWords, Manual } from "../../kit/game";
import type { Guide } from "../../kit/guide";
import { loadMessages } from "../../kit/language";
import { isPart } from "../../kit/parts";

const hasFolder = (id: string) => isPart(`games/${id}/game`);
const loadPlain = async (id: string) => (await import("../plain/screens")).default(id);

/** What a module of a game exports by default, once the game's messages have come too. */
async function withMessages<T>(id: string, module: Promise<{ default: T }>): Promise<T> {
  const messages = loadMessages(id, (tongue) => import(`../../games/${id}/locales/${tongue}.json`));
  return (await Promise.all([module, messages]))[0].default;
}

export async function loadCard(id: string): Promise<GameCard> {
  if (!hasFolder(id)) return (await loadPlain(id)).card;
  return withMessages(id, import(`../../games/${id}/card.tsx`));
}

/** Those of the server's games, by game. */
export async function loadCards(): Promise<Record<string, GameCard>> {
  const cards = (await loadRulebooks()).map(async ({ game }) => [game, await loadCard(game)]);
  return Object.fromEntries(await Promise.all(cards));
}

export async function loadGame(id: string): Promise<Game> {
  if (!hasFolder(id)) return (await loadPlain(id)).game;
  return withMessages(id, import(`../../games/${id}/game.tsx`));
}

export async function loadManual(id: string): Promise<Manual> {
  if (!hasFolder(id)) return (await loadPlain(id)).manual;
  return withMessages(id, import(`../../games/${id}/manual.tsx`));
}

export async function loadHintWords(id: string): Promise<HintWords> {
  if (!hasFolder(id)) return (await loadPlain(id)).hint;
  return withMessages(id, import(`../../games/${id}/hint.tsx`));
}

export function hasGuide(id: string): boolean {
  return isPart(`games/${id}/tour/guide`);
}

export function loadGuide(id: string): Promise<Guide> {
  return withMessages(id, import(`../../games/${id}/tour/guide.tsx`));
}
