import { useId, useState } from "preact/hooks";
import { recall } from "../../core/storage";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { CodeField } from "../../kit/OneField";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { sitAs, sitWith } from "./seating";

function OwnSeat() {
  const sitting = useSitting();
  const claim = (move_code: string) => sitWith(sitting, { how: "claims", fields: { move_code } });
  return (
    <>
      <CodeField label={t("claim.label")} submit={t("claim.submit")} onCode={claim} />
      <p>{t.rich("claim.how")}</p>
      <p>{t.rich("claim.how_without")}</p>
    </>
  );
}

function BotsSeat() {
  const sitting = useSitting();
  const id = useId();
  const [name, setName] = useState(recall<string>("name") ?? "");
  return (
    <>
      <p>{t("claim.bot.how")}</p>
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
        onCode={(code) => sitAs(sitting, name, code)}
      />
    </>
  );
}

/** Takes over a seat by its code: one's own from another device, or a bot's. */
export function Claim({ ofBot, kind }: { ofBot?: boolean; kind: "primary" | "plain" | "quiet" }) {
  const [isOpen, setOpen] = useState(false);
  const title = t(ofBot ? "claim.bot" : "claim");
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {ofBot ? <BotsSeat /> : <OwnSeat />}
        </Sheet>
      )}
    </>
  );
}
