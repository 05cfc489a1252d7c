/** What a player has filled in and not yet sent. It outlasts a pause, and a change of player. */
import { useState } from "preact/hooks";
import { type Action, type Controls, useKept } from "../../kit";
import type { PlainView } from "./view";
import type { Fields } from "./Wording";

/** One seat's drafts, by action. */
type Drafts = Map<string, Fields>;

const newShelf = () => new Map<number, { round?: number; drafts: Drafts }>();

export const idOf = ({ command }: Action) => JSON.stringify(command);

/** A draft goes with its round, or with its action: it would answer a question not yet read. */
export function useDrafts({ view: { round }, seat, hand }: Controls<PlainView>): Drafts {
  const shelf = useKept(newShelf);
  const kept = shelf.get(seat);
  const drafts: Drafts = kept && kept.round === round ? kept.drafts : new Map();
  shelf.set(seat, { round, drafts });
  const offered = hand.actions.map(idOf);
  for (const id of drafts.keys()) if (!offered.includes(id)) drafts.delete(id);
  return drafts;
}

export function useDraft(props: Controls<PlainView>, action: Action) {
  const drafts = useDrafts(props);
  const [, redraw] = useState({});
  const write = (draft: Fields) => {
    drafts.set(idOf(action), draft);
    redraw({});
  };
  return [drafts.get(idOf(action)) ?? {}, write] as const;
}
