import { Lock, LockOpen } from "lucide";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { useSitting } from "../../kit/sitting";

/** Only a host sees it. */
export function LockSwitch() {
  const { table, you, manage } = useSitting();
  if (!you.host) return null;
  const type = table.locked ? "unlock" : "lock";
  return (
    <Button icon={table.locked ? LockOpen : Lock} onClick={() => manage({ type })}>
      {t(type)}
    </Button>
  );
}

/** Shown in place of the QR code at a locked table. */
export function Padlock() {
  return (
    <span class="padlock">
      <Icon of={Lock} />
    </span>
  );
}
