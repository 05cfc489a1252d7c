import { REPLAYS_PER_SECOND } from "./limits.generated";

const FIRST_RETRY_MS = 1000;

/** No faster than the server lets a device ask for a replay, which is its strictest limit. */
const SLOWEST_RETRY_MS = 1000 / REPLAYS_PER_SECOND;

/** How long to wait before asking again for something that has failed this many times. */
export function retryDelay(failures: number): number {
  return Math.min(SLOWEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (failures - 1));
}
