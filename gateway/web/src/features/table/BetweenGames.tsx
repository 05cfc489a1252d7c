import { useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { useScene, useSitting } from "../../kit/sitting";
import { PhoneLobby } from "../lobby/PhoneLobby";
import { Podium, Replay } from "../podium";

/** A phone's lobby, podium or replay. A spectator has no `seat`. */
export function BetweenGames({ seat }: { seat?: Seat }) {
  const { result } = useScene().view;
  const [isReplaying, setReplaying] = useState(false);
  if (useSitting().isInLobby || !result) return <PhoneLobby seat={seat} />;
  if (isReplaying) return <Replay onClose={() => setReplaying(false)} />;
  return <Podium result={result} onReplay={() => setReplaying(true)} />;
}
