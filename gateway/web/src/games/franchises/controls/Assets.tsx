import { useState } from "preact/hooks";
import { money, useTable } from "../../../kit";
import { playerOf, premisesOf, squaresWhere, type TownControls } from "../wire";
import { keyOf, t } from "../words";
import { netWorth, portfolioValue } from "../worth";
import { Holdings } from "./Holdings";
import { LotSheet } from "./LotSheet";

export function Assets(controls: TownControls) {
  const { view, seat } = controls;
  const { quotes } = useTable();
  const [square, choose] = useState<number>();
  const player = playerOf(view, seat);
  const premises = squaresWhere(view, ({ owner }) => owner === seat).reduce(
    (sum, owned) => sum + premisesOf(view, owned).price,
    0,
  );
  const parts = {
    cash: player.cash,
    premises,
    businesses: player.assets - premises,
    shares: portfolioValue(player, quotes),
  };
  return (
    <>
      {player.cash < 0 && <p class="fr-alert">{t("overdrawn", { money: money(-player.cash) })}</p>}
      <section class="fr-worth paper">
        <h2>
          {t("worth")} <span>{money(netWorth(player, quotes))}</span>
        </h2>
        <div class="fr-bar" aria-hidden="true">
          {Object.entries(parts).map(
            ([part, amount]) =>
              amount > 0 && <i key={part} data-part={part} style={{ flexGrow: amount }} />,
          )}
        </div>
        <dl>
          {Object.entries(parts).map(([part, amount]) => (
            <div key={part} data-part={part}>
              <dt>{t(keyOf("part", part))}</dt>
              <dd>{money(amount)}</dd>
            </div>
          ))}
        </dl>
      </section>
      <Holdings {...{ view, seat }} onChoose={choose} />
      {square !== undefined && (
        <LotSheet {...controls} square={square} onClose={() => choose(undefined)} />
      )}
    </>
  );
}
