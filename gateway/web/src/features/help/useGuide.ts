import type { Guide } from "../../kit/guide";
import { useLoaded } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { hasGuide, loadGuide } from "../catalogue/catalogue";

/** A program may ask for the tour of a game that has none. */
const load = async (game: string) => (hasGuide(game) ? loadGuide(game) : undefined);

/** The guide of the game being played, once it has been fetched. */
export function useGuide(): Guide | undefined {
  return useLoaded(load, useSitting().table.game);
}
