import { type Hand, money, type Seat, useTable } from "../../../kit";
import { City } from "../board/City";
import { DiceTray } from "../board/DiceTray";
import { DrawnCard } from "../board/DrawnCard";
import { Lot } from "../board/Lot";
import { MoneyTrack } from "../board/MoneyTrack";
import { turnSoFar } from "../scene";
import { moveOf, playerOf, shopsOf, type Town, type TownScene } from "../wire";
import { t } from "../words";
import { netWorth } from "../worth";
import { LotSummary } from "./LotSummary";

interface Props {
  scene: TownScene;
  seat: Seat;
  hand: Hand;
}

function MyShops({ view, seat }: { view: Town; seat: Seat }) {
  const { quotes } = useTable();
  const shops = shopsOf(view, seat);
  const worth = money(netWorth(playerOf(view, seat), quotes));
  return (
    <>
      <p class="fr-centred fr-fine soft">{t("standing", { count: shops.length, money: worth })}</p>
      {shops.length > 0 && (
        <div class="fr-parade fr-spare">
          {shops.map((square) => (
            <Lot key={square} bare {...{ view, square }} />
          ))}
        </div>
      )}
    </>
  );
}

/** What is happening: the map, and the dice, the square reached or the card drawn. */
export function Moment({ scene, seat, hand }: Props) {
  const { view, beat } = scene;
  const { white, black, card } = turnSoFar(scene);
  const { square } = playerOf(view, view.turn);
  const mine = view.turn === seat;
  const hasRolled = white !== undefined || (mine && !moveOf(hand, "roll_white"));
  const rolling = beat?.event.type === "roll";
  const deciding = mine && (hasRolled || card?.event.seat === seat);
  const focus = () => {
    if (rolling) return <DiceTray {...{ white, black }} />;
    if (card?.event.seat === view.turn) return <DrawnCard key={card.id} drawn={card.event} />;
    if (!hasRolled) return view.round === 1 && <p class="fr-centred">{t("welcome")}</p>;
    return <LotSummary key={square} {...{ view, square, seat }} />;
  };
  return (
    <div class="fr-moment">
      <div class={deciding && !rolling ? "fr-map fr-spare" : "fr-map"}>
        <City small {...scene} />
        <MoneyTrack small {...scene} />
      </div>
      <div class="fr-focus">{focus()}</div>
      {!deciding && !playerOf(view, seat).bankrupt && <MyShops {...{ view, seat }} />}
    </div>
  );
}
