import { Gauge, Rabbit, Turtle } from "lucide";
import { useState } from "preact/hooks";
import { PACES, USUAL_PACE } from "../../core/limits.generated";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";

function iconOf(pace: number) {
  if (pace === USUAL_PACE) return Gauge;
  return pace < USUAL_PACE ? Turtle : Rabbit;
}

/** For a host: how fast the bots move and every screen plays the game out. */
export function TablePace() {
  const { table, you, manage } = useSitting();
  const [isOpen, setOpen] = useState(false);
  const chosen = table.pace ?? USUAL_PACE;
  if (!you.host) return null;
  return (
    <>
      <Button icon={iconOf(chosen)} onClick={() => setOpen(true)}>
        {t("pace.chosen", { pace: t(`pace.${chosen}`) })}
      </Button>
      {isOpen && (
        <Sheet title={t("pace")} onClose={() => setOpen(false)}>
          <p>{t("pace.note")}</p>
          {PACES.map((pace) => (
            <Button
              key={pace}
              icon={iconOf(pace)}
              aria-pressed={pace === chosen}
              onClick={async () => setOpen(!(await manage({ type: "set_pace", pace })))}
            >
              {t(`pace.${pace}`)}
            </Button>
          ))}
        </Sheet>
      )}
    </>
  );
}
