import { useRef } from "preact/hooks";
import { Part, type Seat, useMoney } from "tablee-kit";
import { DrawnCard } from "../board/DrawnCard";
import { endedTurnOf, type TownBeat } from "../scene";
import { tell } from "../story";
import type { TownScene } from "../wire";
import { t } from "../words";

/** A turn that ends by itself is soon gone, so its payments and its card stay until the next roll. */
export function LastTurn({ scene, seat }: { scene: TownScene; seat: Seat }) {
  const money = useMoney();
  // It is kept here, because the rivals' turns push it out of the scene's recent beats.
  const kept = useRef<TownBeat[]>([]);
  kept.current = endedTurnOf(scene, seat) ?? kept.current;
  const lines = kept.current.flatMap(({ id, event }) => {
    if (event.type === "card") {
      return (
        <Part key={id}>
          <DrawnCard drawn={event} />
        </Part>
      );
    }
    const isTold = event.type === "transfer" && !["card", "rent", "shares"].includes(event.reason);
    const isMine = isTold && (event.from === seat || event.to === seat);
    return isMine ? <p key={id}>{tell(event, scene.view, money)}</p> : [];
  });
  return (
    lines.length > 0 && (
      <section class="fr-pending fr-list" data-last-turn>
        <b>{t("last_turn")}</b>
        {lines}
      </section>
    )
  );
}
