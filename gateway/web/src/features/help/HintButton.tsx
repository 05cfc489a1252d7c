import { Lightbulb } from "lucide";
import { useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";

const HintSheet = onDemand(() => import("./HintSheet"));

export function HintButton({ seat, worded }: { seat: Seat; worded: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const look = worded ? { children: t("hint.ask") } : { label: t("hint.ask") };
  return (
    <>
      <Button kind="quiet" icon={Lightbulb} {...look} onClick={() => setOpen(true)} />
      {isOpen && <HintSheet seat={seat} onClose={() => setOpen(false)} />}
    </>
  );
}
