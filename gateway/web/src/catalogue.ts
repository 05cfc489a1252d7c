/** The games of src/games, each part fetched when it is first needed. */
import { useEffect, useState } from "preact/hooks";
import type { Game, GameCard, Manual } from "./kit/game";
import { loadMessages } from "./kit/language";

/** From build.js: the address of each game's stylesheet. */
declare const GAME_STYLES: Record<string, string>;

export const GAMES = Object.keys(GAME_STYLES);
const dressed = new Map<string, Promise<unknown>>();

function loadStyles(id: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: GAME_STYLES[id], onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}

async function load<T>(id: string, part: Promise<{ default: T }>): Promise<T> {
  if (!dressed.has(id)) dressed.set(id, Promise.all([loadStyles(id), loadMessages(id)]));
  const [module] = await Promise.all([part, dressed.get(id)]);
  return module.default;
}

export const loadCard = (id: string) => load<GameCard>(id, import(`./games/${id}/card.tsx`));
export const loadGame = (id: string) => load<Game>(id, import(`./games/${id}/game.tsx`));
export const loadManual = (id: string) => load<Manual>(id, import(`./games/${id}/manual.tsx`));

/** What `fetcher` gives for `key`, once it has come. A failure goes to the page's error screen. */
export function useLoaded<T>(fetcher: (key: string) => Promise<T>, key: string): T | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value?: T; error?: unknown }>();
  useEffect(() => {
    let wanted = true;
    fetcher(key).then(
      (value) => wanted && setLoaded({ key, value }),
      (error) => wanted && setLoaded({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [fetcher, key]);
  if (loaded?.error) throw loaded.error;
  return loaded?.key === key ? loaded.value : undefined;
}
