import { Pencil } from "lucide";
import { useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { OneField } from "../../kit/OneField";
import { Sheet } from "../../kit/Sheet";
import { usePlayer, useSitting } from "../../kit/sitting";
import { nameRefusal, withName } from "./seating";

export function Rename({ seat, onDone }: { seat: Seat; onDone(): void }) {
  const { rename } = useSitting();
  const player = usePlayer(seat);
  const [isOpen, setOpen] = useState(false);
  const send = async (name: string) => {
    const refusal = await rename(seat, name);
    if (refusal) return nameRefusal(refusal.code);
    setOpen(false);
    onDone();
    return undefined;
  };
  return (
    <>
      <Button icon={Pencil} onClick={() => setOpen(true)}>
        {t("rename")}
      </Button>
      {isOpen && (
        <Sheet title={t("rename")} onClose={() => setOpen(false)}>
          <OneField
            label={t("rename.label")}
            submit={t("rename.submit")}
            initial={player.name}
            input={{ autofocus: true, dir: "auto" }}
            onSubmit={(typed) => withName(typed, send)}
          />
        </Sheet>
      )}
    </>
  );
}
