import { UserPlus } from "lucide";
import { powersOver, runsTable } from "../../core/powers";
import { seated, whyClosed } from "../../core/seats";
import { Button } from "../../kit/Button";
import { HandNote } from "../../kit/handover";
import { t } from "../../kit/language";
import { OneField } from "../../kit/OneField";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { useStateFor } from "../../kit/useStateFor";
import { Claim } from "./Claim";
import { nameField, sitAs } from "./seating";
import { TakeOver } from "./TakeOver";

/** Seats one more player on this device, by their name. In a sheet, it is the main thing. */
export function NewPlayer({ isMain }: { isMain?: boolean }) {
  const sitting = useSitting();
  return (
    <OneField
      label={t("local.name")}
      submit={t("local.add")}
      icon={isMain ? undefined : UserPlus}
      {...nameField(sitting, { autofocus: isMain })}
      onSubmit={(name) => sitAs(sitting, name)}
    />
  );
}

/** For someone who has no phone: a new seat on this device, or one that is handed over to it. */
export function AnotherPlayer() {
  const sitting = useSitting();
  const { table, mine } = sitting;
  const [isOpen, setOpen] = useStateFor<boolean>(mine.length);
  const closure = whyClosed(table);
  const vacant = seated(table).filter((player) => powersOver(sitting, player).handOver);
  return (
    <>
      <Button icon={UserPlus} onClick={() => setOpen(true)}>
        {t("another")}
      </Button>
      {isOpen && (
        <Sheet title={t("another")} onClose={() => setOpen(false)}>
          {closure ? (
            <p>
              {t(`error.${closure}`)} {t(runsTable(sitting) ? "another.host" : "another.guest")}
            </p>
          ) : (
            <>
              <p>{t("another.note")}</p>
              <NewPlayer isMain />
            </>
          )}
          {vacant.map((player) => (
            <TakeOver key={player.seat} isNamed player={player} />
          ))}
          {vacant.length > 0 && <HandNote table={table} />}
          <Claim kind="plain" />
        </Sheet>
      )}
    </>
  );
}
