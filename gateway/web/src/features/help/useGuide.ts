import type { Guide } from "../../kit/guide";
import { useLoaded } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { loadGuide } from "../catalogue/catalogue";

/** The guide of the game being played, once it has been fetched. */
export function useGuide(): Guide | undefined {
  return useLoaded(loadGuide, useSitting().table.game);
}
