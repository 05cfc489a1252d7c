import { useState } from "preact/hooks";
import { amendTicket, tickets } from "../../core/tickets";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { StoryOf } from "./StoryOf";

/** Tells someone who is back what their stand-in did, once. */
export function Recap() {
  const { table, you } = useSitting();
  const [, redraw] = useState({});
  const recapped = tickets()[table.code]?.recapped ?? {};
  const unread = Object.entries(you.minded ?? {}).find(([seat, { to }]) => recapped[seat] !== to);
  if (!unread || table.status !== "playing") return null;
  const [seat, { from, to }] = unread;
  const close = () => {
    amendTicket(table.code, { recapped: { ...recapped, [seat]: to } });
    redraw({});
  };
  return (
    <Sheet key={seat} title={t("recap")} onClose={close}>
      <StoryOf seat={Number(seat)} from={from} to={to} />
      <Button kind="primary" onClick={close}>
        {t("recap.done")}
      </Button>
    </Sheet>
  );
}
