import { Footprints, GraduationCap, Presentation } from "lucide";
import { upcoming } from "../../core/seats";
import { t } from "../../kit/language";
import { Switch } from "../../kit/Switch";
import { givesLessons, opensWithTour } from "../../kit/settings";
import { useIsPlaying, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { hasGuide } from "../catalogue/catalogue";

/** A switch, so that a tour that fails to load can be put away. */
export function ReopenTour({ onDone }: { onDone(): void }) {
  const { table, isTourReopened = false, setOnDevice } = useSitting();
  if (!useIsPlaying() || table.tour || !hasGuide(table.game)) return null;
  const change = (isOn: boolean) => {
    onDone();
    setOnDevice({ isTourReopened: isOn });
  };
  return (
    <Switch icon={Footprints} isOn={isTourReopened} onChange={change}>
      {t("menu.tour")}
    </Switch>
  );
}

export function TourSwitches() {
  const { table, you, screen } = useSitting();
  const [opens, gives] = [useSignal(opensWithTour), useSignal(givesLessons)];
  if (!hasGuide(upcoming(table).game)) return null;
  return (
    <>
      {you.host && table.status !== "playing" && (
        <Switch icon={Presentation} isOn={opens} onChange={(isOn) => opensWithTour.set(isOn)}>
          {t("menu.open_with_tour")}
        </Switch>
      )}
      {screen !== "tv" && (
        <Switch icon={GraduationCap} isOn={gives} onChange={(isOn) => givesLessons.set(isOn)}>
          {t("menu.lessons")}
        </Switch>
      )}
    </>
  );
}
