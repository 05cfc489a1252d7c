import { PlayerName, useMoney, useStateFor } from "tablee-kit";
import { City } from "../board/City";
import { SQUARES } from "../board/geometry";
import { Lot } from "../board/Lot";
import { MoneyTrack } from "../board/MoneyTrack";
import { playerOf, seatsInPlay, type TownControls, type TownScene } from "../wire";
import { t } from "../words";
import { Holdings } from "./Holdings";
import { LotSheet } from "./LotSheet";
import { describeLot } from "./LotSummary";

const ROLLS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

interface Props extends TownControls {
  scene: TownScene;
  onOffered(): void;
}

/** All that the TV shows: the map, the rivals and what they hold, and where the dice may lead. */
export function TownMap({ scene, onOffered, ...controls }: Props) {
  const money = useMoney();
  const { view, seat } = controls;
  const [chosen, choose] = useStateFor<number>(view.turn === seat);
  const rivals = seatsInPlay(view).filter((other) => other !== seat);
  return (
    <>
      <div class="fr-map">
        <City small {...scene} />
        <MoneyTrack shape="small" {...scene} />
      </div>
      {!playerOf(view, seat).bankrupt && <p class="soft fr-fine">{t("town.offers")}</p>}
      {rivals.map((rival) => (
        <section key={rival} class="fr-list">
          <h2>
            <PlayerName seat={rival} />
          </h2>
          <p class="fr-fine">{t("town.rival", { cash: money(playerOf(view, rival).cash) })}</p>
          <Holdings view={view} seat={rival} onChoose={choose} />
        </section>
      ))}
      <h2>{t("town.ahead")}</h2>
      <ol class="fr-ahead paper">
        {ROLLS.map((roll) => {
          const square = (playerOf(view, seat).square + roll) % SQUARES;
          const { title, lines } = describeLot({ view, square, seat }, money);
          return (
            <li key={roll}>
              <b class="badge">{roll}</b>
              <Lot {...{ view, square }} />
              <span class="unseen">
                {title} {lines[0]}
              </span>
            </li>
          );
        })}
      </ol>
      {chosen !== undefined && (
        <LotSheet
          {...controls}
          square={chosen}
          onClose={() => choose(undefined)}
          onOffered={onOffered}
        />
      )}
    </>
  );
}
