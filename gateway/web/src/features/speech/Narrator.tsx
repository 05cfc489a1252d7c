import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { CommonEvent, GameEvent, View } from "../../core/protocol";
import type { SittingState } from "../../core/Sitting";
import type { Game } from "../../kit/game";
import { t } from "../../kit/language";
import { PlayerName } from "../../kit/Player";
import { useScene, useSitting } from "../../kit/sitting";
import { sentenceOf } from "../story/sentences";
import type { Reader } from "./Reader";
import { Utterance, useReader } from "./Utterance";

/** The story leaves out whose turn it is, which the eye gets from the header. */
function lineFor(sitting: SittingState<Game>, event: GameEvent, view: View): ComponentChildren {
  const common = event as CommonEvent;
  const sentence = sentenceOf(sitting, event, view);
  if (sentence || common.type !== "turn_began") return sentence;
  return t.rich("status.turn", { player: <PlayerName seat={common.seat} /> });
}

function Lines({ reader }: { reader: Reader }) {
  const sitting = useSitting();
  const { view, recent } = useScene();
  const [lastBefore] = useState(recent[recent.length - 1]?.id ?? 0);
  return (
    <div class="narration">
      {recent
        .filter(({ id }) => id > lastBefore)
        .map(({ id, event }) => (
          <Utterance key={id} reader={reader}>
            {lineFor(sitting, event, view)}
          </Utterance>
        ))}
    </div>
  );
}

/** Reads each event aloud as it comes on show. */
export default function Narrator() {
  const reader = useReader();
  return reader ? <Lines reader={reader} /> : null;
}
