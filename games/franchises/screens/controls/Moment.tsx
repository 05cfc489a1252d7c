import { Part, type Seat, useHasBoard, useMoney } from "tablee-kit";
import { City } from "../board/City";
import { DiceTray } from "../board/DiceTray";
import { DrawnCard } from "../board/DrawnCard";
import { Lot } from "../board/Lot";
import { MoneyTrack } from "../board/MoneyTrack";
import { missedOffer, turnSoFar } from "../scene";
import { tell } from "../story";
import { playerOf, shopsOf, type Town, type TownScene } from "../wire";
import { t } from "../words";
import { LastTurn } from "./LastTurn";
import { LotName, LotSummary } from "./LotSummary";

interface Props {
  scene: TownScene;
  seat: Seat;
}

function MyShops({ view, seat }: { view: Town; seat: Seat }) {
  const shops = shopsOf(view, seat);
  if (playerOf(view, seat).bankrupt) return <p class="fr-centred">{t("out.note")}</p>;
  return (
    shops.length > 0 && (
      <div
        class="fr-parade"
        data-spare="ornament"
        role="img"
        aria-label={t("shops", { count: shops.length })}
      >
        {shops.map((square) => (
          <Lot key={square} bare {...{ view, square }} />
        ))}
      </div>
    )
  );
}

/** What is happening: the map, and the dice, or the square reached and the card drawn. */
export function Moment({ scene, seat }: Props) {
  const money = useMoney();
  const hasBoard = useHasBoard();
  const { view, beat } = scene;
  const { white, black, card } = turnSoFar(scene);
  const { square } = playerOf(view, view.turn);
  const mine = view.turn === seat;
  const hasRolled = white !== undefined || !view.threats;
  const rolling = beat?.event.type === "roll";
  const drawn = card?.event.seat === view.turn ? card : undefined;
  const deciding = mine && (hasRolled || drawn !== undefined);
  const missed = missedOffer(scene, seat);
  const focus = () => {
    if (rolling) return <DiceTray {...{ white, black }} />;
    return (
      <>
        {drawn && (
          <Part key={drawn.id}>
            <DrawnCard drawn={drawn.event} />
          </Part>
        )}
        {hasRolled && (mine || !drawn) && (
          <>
            <div data-spare={drawn && "details"}>
              <LotSummary key={square} {...{ view, square, seat }} />
            </div>
            {square in view.premises && <LotName {...{ view, square }} />}
          </>
        )}
        {!hasRolled && !drawn && view.round === 1 && (
          <p class="fr-centred" data-spare="help">
            {t("welcome")}
          </p>
        )}
      </>
    );
  };
  return (
    <div class="fr-moment">
      {missed && (
        <p class="fr-pending" role="status" data-missed data-spare="details">
          {tell(missed, view, money)}
        </p>
      )}
      {!hasBoard && (
        <div class="fr-map-room" data-spare={deciding && !rolling ? "ornament" : "details"}>
          <div class="fr-map">
            <City small {...scene} />
            <MoneyTrack shape="small" {...scene} />
          </div>
        </div>
      )}
      {view.terms.turns_end_themselves && <LastTurn {...{ scene, seat }} />}
      <div class="fr-focus">{focus()}</div>
      {(!deciding || playerOf(view, seat).bankrupt) && <MyShops {...{ view, seat }} />}
    </div>
  );
}
