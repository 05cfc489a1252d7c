/** Where reactions are sent from and shown. Their icons and words are fetched when first needed. */
import { MessageCircleOff, SmilePlus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import { Sheet } from "../../kit/Sheet";
import { Switch } from "../../kit/Switch";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";

const Chips = onDemand(
  () => import("./Chips"),
  () => "",
);
export const ReactionPicker = onDemand(() => import("./Picker"));

/** Where reactions show. It has its own place in the layout, so that it covers nothing. */
export function ReactionLane() {
  const { table, reactions } = useSitting();
  const shown = useSignal(reactions);
  return (
    <div class="reactions" aria-live="polite" data-clips>
      {shown.length > 0 && !table.reactions_muted && <Chips shown={shown} />}
    </div>
  );
}

/** A screen that several people share cannot say who reacts. */
export function useMayReact(): boolean {
  const { table, screen, mine } = useSitting();
  return !table.reactions_muted && (screen !== "local" || mine.length === 1);
}

export function ReactButton() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!useMayReact()) return null;
  return (
    <>
      <Button
        kind="quiet"
        class="react"
        icon={SmilePlus}
        label={t("react")}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={t("react")} onClose={close}>
          <ReactionPicker onSent={close} />
        </Sheet>
      )}
    </>
  );
}

/** Only a host sees it. */
export function MuteReactionsSwitch() {
  const { table, you, manage } = useSitting();
  if (!you.host) return null;
  return (
    <Switch
      icon={MessageCircleOff}
      isOn={Boolean(table.reactions_muted)}
      onChange={(isOn) => manage({ type: isOn ? "mute_reactions" : "unmute_reactions" })}
    >
      {t("react.mute")}
    </Switch>
  );
}
