import { matching } from "../../kit/browser/media";
import { useIsOwnScreen } from "../../kit/layout";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

/** The width below which table-layouts.css turns the shared computer into one column. */
const isNarrow = matching("(max-width: 60rem)");

/** Whether the page is laid out across a big screen, rather than down a column. */
export function useIsSpread(): boolean {
  const { screen } = useSitting();
  const isWide = !useSignal(isNarrow);
  return !useIsOwnScreen(screen) && (screen === "tv" || isWide);
}
