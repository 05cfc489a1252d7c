import { backFrom, type Happening } from "../../core/Chronicle";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

/** What has happened, newest first. It stops where the scene is, so that it gives no roll away. */
export function useHappenings(): Iterable<Happening> {
  const { playback } = useSitting();
  return backFrom(useSignal(playback.bookmark), useSignal(playback.chronicle.pages).entries);
}
