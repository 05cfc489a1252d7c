import { ALargeSmall } from "lucide";
import { t } from "../../kit/language";
import { useIsOwnScreen } from "../../kit/layout";
import { onDemand } from "../../kit/onDemand";
import { Switch } from "../../kit/Switch";
import { largeText } from "../../kit/settings";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { canNotify } from "../alerts/turnAlert";
import { ReadAloudSwitch } from "../speech";

const NotifySwitch = onDemand(() => import("../alerts/NotifySwitch"));

export function LargeTextSwitch() {
  const isOn = useSignal(largeText);
  if (!useIsOwnScreen(useSitting().screen)) return null;
  return (
    <Switch icon={ALargeSmall} isOn={isOn} onChange={(wanted) => largeText.set(wanted)}>
      {t("menu.large_text")}
    </Switch>
  );
}

/** These are fetched as the menu opens. They come last in it, so that no other button moves. */
export function BrowserSwitches() {
  const { screen } = useSitting();
  return (
    <>
      {screen !== "tv" && canNotify && <NotifySwitch />}
      {screen !== "join" && <ReadAloudSwitch />}
    </>
  );
}
