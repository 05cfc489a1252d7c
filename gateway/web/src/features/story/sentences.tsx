/** How events are told: by the game, or else here, for those that all games share. */
import type { ComponentChildren } from "preact";
import type { CommonEvent, GameEvent, View } from "../../core/protocol";
import type { SittingState } from "../../core/Sitting";
import { isRefund } from "../../core/undoing";
import type { Game } from "../../kit/game";
import { t, translator } from "../../kit/language";
import { moneyIn } from "../../kit/numbers";
import { PlayerName } from "../../kit/Player";

type Teller = Pick<SittingState<Game>, "game" | "currency">;

function commonSentence(sitting: Teller, event: CommonEvent, view: View): ComponentChildren {
  switch (event.type) {
    case "undone": {
      const move = moveInWords(sitting, event.events, view);
      const player = <PlayerName seat={event.seat} />;
      return t.rich(move ? "event.undone.told" : "event.undone", { player, move });
    }
    case "timed_out":
      return t.rich("event.timed_out", { player: <PlayerName seat={event.seat} /> });
    case "paused":
    case "resumed":
    case "last_round":
    case "game_over":
      return t(`event.${event.type}`);
    case "turn_began":
      return undefined;
  }
}

export function sentenceOf(sitting: Teller, event: GameEvent, view: View): ComponentChildren {
  if (isRefund(event)) return undefined;
  return (
    sitting.game.tell(event, view, moneyIn(sitting.currency)) ??
    commonSentence(sitting, event as CommonEvent, view)
  );
}

/** What a payment was for: as the game explains it, or else by its reason. */
export function explainer(game: Game, id: string): NonNullable<Game["explain"]> {
  const words = translator(id);
  return (
    game.explain ??
    (({ reason }) => (words.has(`reason.${reason}`) ? words(`reason.${reason}`) : reason))
  );
}

/** A whole move in the game's own words, or nothing if it has none for it. */
export function moveInWords(sitting: Teller, events: GameEvent[], view: View): ComponentChildren {
  const sentences = events
    .map((event) => sitting.game.tell(event, view, moneyIn(sitting.currency)))
    .filter(Boolean);
  return sentences.length > 0 && sentences.map((sentence, index) => [index > 0 && " · ", sentence]);
}
