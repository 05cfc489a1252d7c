import { useEffect, useId, useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { recall } from "../../core/storage";
import { Button } from "../../kit/Button";
import { HandNote } from "../../kit/handover";
import { t } from "../../kit/language";
import { CodeField } from "../../kit/OneField";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { useStateFor } from "../../kit/useStateFor";
import { seatRefusal, sitAs } from "./seating";

function OwnSeat({ onBotsCode }: { onBotsCode(code: string): void }) {
  const { sit } = useSitting();
  const claim = async (move_code: string) => {
    const refusal = await sit({ how: "claims", fields: { move_code, own: true } }).catch(codeOf);
    if (refusal === "illegal") onBotsCode(move_code);
    else if (refusal) return seatRefusal(refusal);
    return undefined;
  };
  return (
    <>
      <CodeField label={t("claim.label")} submit={t("claim.submit")} onCode={claim} />
      <p>{t.rich("claim.how")}</p>
      <p>{t.rich("claim.how_without")}</p>
    </>
  );
}

/** With a `code`, only the name is still to be typed. */
function BotsSeat({ code }: { code?: string }) {
  const sitting = useSitting();
  const id = useId();
  useEffect(() => {
    if (code) document.getElementById(id)?.focus();
  }, [code, id]);
  const [name, setName] = useState((sitting.mine.length === 0 && recall<string>("name")) || "");
  return (
    <>
      <p role="status">{t(code ? "claim.bot.name" : "claim.bot.how")}</p>
      <div class="field">
        <label for={id}>{t("name.label")}</label>
        <input
          id={id}
          dir="auto"
          autocomplete="nickname"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </div>
      <CodeField
        label={t("claim.label")}
        submit={t("claim.bot.submit")}
        initial={code}
        onCode={(typed) => sitAs(sitting, name, typed)}
      />
    </>
  );
}

/** Takes over a seat by its code: one's own from another device, or a bot's. */
export function Claim({ ofBot, kind }: { ofBot?: boolean; kind: "primary" | "plain" | "quiet" }) {
  const { mine, table } = useSitting();
  const [isOpen, setOpen] = useStateFor<boolean>(mine.length);
  const [botsCode, setBotsCode] = useStateFor<string>(isOpen);
  const isOfBot = ofBot || botsCode !== undefined;
  const ofPerson = mine.length > 0 ? "claim.another" : "claim";
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {t(ofBot ? "claim.bot" : ofPerson)}
      </Button>
      {isOpen && (
        <Sheet title={t(isOfBot ? "claim.bot" : ofPerson)} onClose={() => setOpen(false)}>
          {isOfBot ? <BotsSeat code={botsCode} /> : <OwnSeat onBotsCode={setBotsCode} />}
          <HandNote table={table} />
        </Sheet>
      )}
    </>
  );
}
