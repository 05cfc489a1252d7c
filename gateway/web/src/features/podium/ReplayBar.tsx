import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { useIsSpread } from "./useIsSpread";

export function ReplayBar(props: {
  progress?: string;
  onClose(): void;
  children: ComponentChildren;
}) {
  return (
    <header class={`bar replay-bar ${useIsSpread() ? "" : "narrow"}`}>
      <h1>
        <small>{t("replay.title")}</small>
        {props.progress}
      </h1>
      {props.children}
      <Button icon={X} label={t("close")} onClick={props.onClose} />
    </header>
  );
}
