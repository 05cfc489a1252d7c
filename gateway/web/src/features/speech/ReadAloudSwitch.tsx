import { Speech } from "lucide";
import { t } from "../../kit/language";
import { Switch } from "../../kit/Switch";
import { muted, readAloud } from "../../kit/settings";
import { useSignal } from "../../kit/useSignal";
import { Reader } from "./Reader";
import { useVoice } from "./voice";

export default function ReadAloudSwitch() {
  const voice = useVoice();
  const change = (isOn: boolean) => {
    readAloud.set(isOn);
    if (!isOn || !voice) return;
    muted.set(false);
    // It lets people set the volume, and iOS speaks only once it has done so in answer to a tap.
    new Reader(voice).say(t("speech.ready"));
  };
  return (
    <Switch
      icon={Speech}
      isOn={useSignal(readAloud)}
      obstacle={voice ? undefined : t("speech.no_voice")}
      onChange={change}
    >
      {t("speech.switch")}
    </Switch>
  );
}
