import { money, type Seat, useTable } from "../../../kit";
import { City } from "../board/City";
import { DiceTray } from "../board/DiceTray";
import { DrawnCard } from "../board/DrawnCard";
import { MoneyTrack } from "../board/MoneyTrack";
import { isWalking, turnSoFar } from "../scene";
import { playerOf, shopsOf, type TownScene } from "../wire";
import { t } from "../words";
import { netWorth } from "../worth";
import { LotSummary } from "./LotSummary";

interface Props {
  scene: TownScene;
  seat: Seat;
}

/** What is happening: the map, the dice, and the square reached or the card drawn. */
export function Moment({ scene, seat }: Props) {
  const { view, beat } = scene;
  const turn = turnSoFar(scene);
  const { quotes } = useTable();
  const me = playerOf(view, seat);
  const { square } = playerOf(view, view.turn);
  return (
    <div class={view.turn === seat ? "fr-moment fr-mine" : "fr-moment"}>
      <div class={turn.white && !isWalking(beat) ? "fr-map fr-spare" : "fr-map"}>
        <City small {...scene} />
        <MoneyTrack small {...scene} />
      </div>
      {turn.card ? (
        <DrawnCard key={turn.card.id} drawn={turn.card.event} />
      ) : isWalking(beat) ? (
        <DiceTray white={turn.white} black={turn.black} />
      ) : turn.white || square !== 0 ? (
        <div class={turn.white ? "" : "fr-spare"}>
          <LotSummary key={square} {...{ view, square, seat }} />
        </div>
      ) : null}
      {view.turn !== seat && !me.bankrupt && (
        <p class="fr-centred soft">
          {t("standing", { count: shopsOf(view, seat).length, money: money(netWorth(me, quotes)) })}
        </p>
      )}
    </div>
  );
}
