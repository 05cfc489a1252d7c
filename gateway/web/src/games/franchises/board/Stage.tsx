import { Emblem } from "../art/Emblem";
import { Ticker } from "../market/Ticker";
import { turnSoFar } from "../scene";
import type { TownScene } from "../wire";
import { t } from "../words";
import { City } from "./City";
import { DiceTray } from "./DiceTray";
import { DrawnCard } from "./DrawnCard";
import { MoneyTrack } from "./MoneyTrack";
import { useFootsteps } from "./motion";

export function Stage(scene: TownScene) {
  const { white, black, card } = turnSoFar(scene);
  useFootsteps(scene.beat);
  return (
    <div class="fr-stage">
      <City {...scene} />
      <div class="fr-counter">
        <div class="fr-bank" data-account="bank">
          <Emblem of="bank" />
          {t("bank")}
        </div>
        <MoneyTrack {...scene} />
        <DiceTray {...{ white, black }} />
      </div>
      <Ticker view={scene.view} />
      {card && (
        <div key={card.id} class="fr-spotlight" data-overlay aria-hidden="true">
          <DrawnCard drawn={card.event} />
        </div>
      )}
    </div>
  );
}
