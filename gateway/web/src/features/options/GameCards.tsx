import { Check, Clock, Users } from "lucide";
import { Icon } from "../../kit/Icon";
import { t, translator } from "../../kit/language";
import type { Offer } from "./offers";

interface Props {
  offers: Offer[];
  chosen: Offer;
  /** Games that cannot seat this many are not offered. */
  players?: number;
  onChoose(offer: Offer): void;
}

export function GameCards({ offers, chosen, players = 0, onChoose }: Props) {
  return (
    <div class="game-cards" data-many={offers.length > 2} data-rows={Math.ceil(offers.length / 3)}>
      {offers.map((offer) => {
        const { game, card, min_seats: fewest, max_seats: most } = offer;
        const words = translator(game);
        return (
          <button
            key={game}
            type="button"
            class="game-card paper card"
            data-game={game}
            disabled={players > most}
            aria-pressed={game === chosen.game}
            onClick={() => onChoose(offer)}
          >
            <span class="game-art" aria-hidden="true">
              <card.Art />
            </span>
            <span class="game-tick">
              <Icon of={Check} />
            </span>
            <strong>{words("name")}</strong>
            <span class="game-tagline soft">{words("tagline")}</span>
            <span class="game-facts">
              <span>
                <Icon of={Users} /> {t("home.players", { fewest, most })}
              </span>
              <span>
                <Icon of={Clock} /> {words("length")}
              </span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
