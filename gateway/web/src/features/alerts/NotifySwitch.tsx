import { Bell } from "lucide";
import { useState } from "preact/hooks";
import { t } from "../../kit/language";
import { Switch } from "../../kit/Switch";
import { notifying } from "../../kit/settings";
import { useSignal } from "../../kit/useSignal";

/** The only place that asks for the permission. */
export default function NotifySwitch() {
  const [permission, setPermission] = useState(Notification.permission);
  const change = async (isOn: boolean) => {
    const answer = isOn ? await Notification.requestPermission() : permission;
    setPermission(answer);
    notifying.set(isOn && answer === "granted");
  };
  return (
    <Switch
      icon={Bell}
      isOn={useSignal(notifying) && permission === "granted"}
      obstacle={permission === "denied" ? t("menu.notify.denied") : undefined}
      onChange={change}
    >
      {t("menu.notify")}
    </Switch>
  );
}
