/** A host hands seats over to their own device, with no code to type. */
import { Hand, Laptop } from "lucide";
import { useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { powersOver } from "../../core/powers";
import type { Player } from "../../core/protocol";
import type { SittingState } from "../../core/Sitting";
import { seated } from "../../core/seats";
import { amendTicket } from "../../core/tickets";
import { Button } from "../../kit/Button";
import { go } from "../../kit/browser/route";
import { handNote } from "../../kit/handover";
import { t } from "../../kit/language";
import { OneField } from "../../kit/OneField";
import { PlayerName } from "../../kit/Player";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { nameRefusal, withName } from "./seating";

/** Stops at the first seat that is refused, and shows why. Resolves to whether all were taken. */
async function takeAll({ takeOver, setOnDevice }: SittingState, people: Player[]) {
  try {
    for (const { seat } of people) await takeOver(seat);
    return true;
  } catch (error) {
    setOnDevice({ refusal: { code: codeOf(error) } });
    return false;
  }
}

/** With `isNamed`, the button says whose seat it takes. */
export function TakeOver({ player, isNamed }: { player: Player; isNamed?: boolean }) {
  const sitting = useSitting();
  const [isNaming, setNaming] = useState(false);
  const replaceBot = (name: string) =>
    sitting.takeOver(player.seat, name).then(
      () => undefined,
      (error) => nameRefusal(codeOf(error)),
    );
  return (
    <>
      <Button
        icon={Hand}
        onClick={() => (player.bot ? setNaming(true) : takeAll(sitting, [player]))}
      >
        {isNamed
          ? t.rich("take_over.of", { player: <PlayerName seat={player.seat} /> })
          : t("take_over")}
      </Button>
      {isNaming && (
        <Sheet title={t("take_over")} onClose={() => setNaming(false)}>
          <OneField
            label={t("local.name")}
            submit={t("claim.bot.submit")}
            input={{ autofocus: true, dir: "auto" }}
            onSubmit={(typed) => withName(typed, replaceBot)}
          />
        </Sheet>
      )}
    </>
  );
}

/** When everyone else is away, brings the whole game to this device. A TV then stops being one. */
export function TakeEveryone() {
  const sitting = useSitting();
  const { table, you, mine, screen } = sitting;
  const others = seated(table).filter(({ seat, bot }) => !bot && !mine.includes(seat));
  const mayTake = others.every((one) => powersOver(sitting, one).handOver);
  // A computer that has lent its seats to phones says how to get them back.
  if (others.length === 0 || !(mayTake || (you.host && screen === "local"))) return null;
  const take = async () => {
    if (!(await takeAll(sitting, others)) || screen !== "tv") return;
    amendTicket(table.code, { screen: "local" });
    go(`local/${table.code}`);
  };
  return (
    <Button
      icon={Laptop}
      disabled={!mayTake}
      smallPrint={mayTake ? handNote(table) : t("take_over.all.later")}
      onClick={take}
    >
      {t("take_over.all")}
    </Button>
  );
}
