import { Undo2 } from "lucide";
import { isUndone } from "../../core/undoing";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { PlayerName } from "../../kit/Player";
import { useScene } from "../../kit/sitting";

/** Tells the room why the board goes back. Screen readers hear it from the story. */
export function UndoStamp() {
  const event = useScene().beat?.event;
  if (!isUndone(event)) return null;
  return (
    <p class="undo-stamp paper card" data-overlay aria-hidden="true">
      <Icon of={Undo2} /> {t.rich("event.undone", { player: <PlayerName seat={event.seat} /> })}
    </p>
  );
}
