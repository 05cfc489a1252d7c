/** Each game's screens, fetched when first needed: its own, and the plain ones for what it lacks. */
import { loadRulebooks } from "../../core/rulebooks";
import type { Game, GameCard, HintWords, Manual } from "../../kit/game";
import type { Guide } from "../../kit/guide";
import { hasPart, ownPart } from "./screens";

/** A game that has all of these has no use for the plain screens. */
const NEEDED = "Stage Controller tell cue step progress standing manualSection isSecret";

const loadPlain = async (id: string) => (await import("../plain/screens")).default(id);

export async function loadCard(id: string): Promise<GameCard> {
  const own = await ownPart(id, "card");
  return (own?.Art ? own : { ...(await loadPlain(id)).card, ...own }) as GameCard;
}

/** Those of the server's games, by game. */
export async function loadCards(): Promise<Record<string, GameCard>> {
  const cards = (await loadRulebooks()).map(async ({ game }) => [game, await loadCard(game)]);
  return Object.fromEntries(await Promise.all(cards));
}

export async function loadGame(id: string): Promise<Game> {
  const own = (await ownPart(id, "game")) ?? {};
  if (NEEDED.split(" ").every((member) => member in own)) return own as Game;
  const { Column, ...plain } = (await loadPlain(id)).game;
  // The plain column stands for the plain stage alone.
  return { ...plain, ...(!own.Stage && { Column }), ...own };
}

export async function loadManual(id: string): Promise<Manual> {
  return (await ownPart(id, "manual")) ?? (await loadPlain(id)).manual;
}

export async function loadHintWords(id: string): Promise<HintWords> {
  return (await ownPart(id, "hint")) ?? (await loadPlain(id)).hint;
}

export function hasGuide(id: string): boolean {
  return hasPart(id, "guide");
}

/** A program may ask for the tour of a game that has none. */
export async function loadGuide(id: string): Promise<Guide> {
  return (await ownPart(id, "guide")) ?? { steps: () => [] };
}

/** Only a game that explains its advice is sure to have a yellow button. */
export function hasHints(id: string): boolean {
  return hasPart(id, "hint");
}
