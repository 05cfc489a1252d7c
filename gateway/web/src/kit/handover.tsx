/** What a screen that speaks of a handover adds, in a game whose secrets go with the seat. */
import { knownRulebook } from "../core/rulebooks";
import { t } from "./language";

/** As its players know it, or as the operator's page lists it. */
type Table = { game?: string; status: string };

export function handNote({ game = "", status }: Table): string {
  const isOn = status === "playing" || status === "paused";
  return isOn && knownRulebook(game)?.hand_goes_with_seat ? t("move.hand") : "";
}

export function HandNote({ table }: { table: Table }) {
  const note = handNote(table);
  return note ? <p>{note}</p> : null;
}
