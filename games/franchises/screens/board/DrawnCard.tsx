import { ArrowRight } from "lucide";
import { Icon, onDemand, PlayerName, Token, useMoney } from "tablee-kit";
import { Emblem } from "../art/Emblem";
import { cardText } from "../story";
import type { Drawn } from "../wire";
import { keyOf, t } from "../words";

// A hundred pictures are too heavy for the first load, and a card reads well without its own.
const CardIcon = onDemand(
  () => import("../art/CardIcon"),
  () => false,
);

/** A card that turns over when mounted: give each draw its own `key`. */
export function DrawnCard({ drawn }: { drawn: Drawn }) {
  const money = useMoney();
  const { deck, card, seat, rival, amount } = drawn;
  const gain = deck === "chance";
  return (
    <div class="fr-card">
      <div class={`fr-card-back fr-${deck}`}>
        <Emblem of={deck} />
      </div>
      <div class="fr-card-face paper">
        <div class={`fr-card-picture fr-${deck}`}>
          <CardIcon card={card} />
          <b>{t(keyOf("deck", deck))}</b>
        </div>
        <div class="fr-card-words">
          <p>{cardText(drawn)}</p>
          <p class="fr-card-sum">
            <PlayerName seat={gain ? (rival ?? seat) : seat} />
            <b class={gain ? "gain" : "loss"}>{money(gain ? amount : -amount, { signed: true })}</b>
            {!gain && rival !== undefined && (
              <>
                <Icon of={ArrowRight} />
                <Token seat={rival} />
              </>
            )}
          </p>
        </div>
      </div>
    </div>
  );
}
