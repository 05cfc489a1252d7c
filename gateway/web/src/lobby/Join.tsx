import { useState } from "preact/hooks";
import { Link } from "../browser/route";
import { Button } from "../kit/Button";
import { t } from "../kit/language";
import { Sheet } from "../kit/Sheet";
import { recall, remember } from "../kit/storage";
import { codeOf } from "../net/api";
import { Frame } from "../pages/Frame";
import { CodeField, OneField } from "../pages/OneField";
import { Trouble } from "../pages/Trouble";
import { refusalText } from "../table/refusals";
import { useSitting } from "../table/sitting";
import { Billing } from "./parts";

const LONGEST_NAME = 24;

/** Seats someone by name, or says what is wrong with the name. */
export function useSeating(): (typed: string) => Promise<string | undefined> {
  const { sit, screen } = useSitting();
  return async (typed) => {
    const name = typed.normalize().replace(/\s+/g, " ").trim();
    if (name === "") return t("name.empty");
    if ([...name].length > LONGEST_NAME) return t("name.long", { most: LONGEST_NAME });
    try {
      await sit("seats", { name });
    } catch (error) {
      return codeOf(error) === "bad_request" ? t("name.odd") : refusalText(codeOf(error));
    }
    if (screen === "join") remember("name", name);
    return undefined;
  };
}

function Claim({ kind }: { kind: "plain" | "quiet" }) {
  const { sit } = useSitting();
  const [isOpen, setOpen] = useState(false);
  const claim = (move_code: string) =>
    sit("claims", { move_code }).then(
      () => undefined,
      (error) => (codeOf(error) === "forbidden" ? t("claim.wrong") : refusalText(codeOf(error))),
    );
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {t("claim")}
      </Button>
      {isOpen && (
        <Sheet title={t("claim")} onClose={() => setOpen(false)}>
          <p>{t("claim.how")}</p>
          <CodeField label={t("claim.label")} submit={t("claim.submit")} onCode={claim} />
        </Sheet>
      )}
    </>
  );
}

/** A phone that holds no seat at this table. */
export function Join() {
  const { table } = useSitting();
  const seat = useSeating();
  const [isJoining, setJoining] = useState(false);
  const isFull = table.seats.length >= table.max_seats;
  // The last seat shows as taken a moment before this phone learns that it is its own.
  if (!isJoining && (table.status !== "lobby" || isFull)) {
    return (
      <Trouble kind={table.status === "lobby" ? "table_full" : "already_started"}>
        <Link to={`tv/${table.code}`}>{t("trouble.watch")}</Link>
        <Claim kind="plain" />
      </Trouble>
    );
  }
  return (
    <Frame class="narrow">
      <Billing />
      <section class="paper card">
        <OneField
          label={t("name.label")}
          submit={t("name.submit")}
          initial={recall("name")}
          input={{ autofocus: true, dir: "auto", autocomplete: "nickname" }}
          onSubmit={(name) => {
            setJoining(true);
            return seat(name).finally(() => setJoining(false));
          }}
        />
      </section>
      <Claim kind="quiet" />
    </Frame>
  );
}
