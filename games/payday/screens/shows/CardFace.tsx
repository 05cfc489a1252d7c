import { type Money, useMoney } from "tablee-kit";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import type { Card, CardId, Figures, View } from "../wire";
import { anyOf, cardTitle, moneyRange, signed, t } from "../words";
import type { Stamp } from "./show";

interface Props {
  view: View;
  id: CardId;
  stamp?: Stamp;
  /** Strikes out a value that its holder could not get. */
  unsellable?: boolean;
}

export function CardFace({ view, id, stamp, unsellable }: Props) {
  const money = useMoney();
  const card = view.cards[id];
  return (
    <div
      class={`pd-card paper pd-is-${card.kind}`}
      data-card={id}
      data-unsellable={unsellable || undefined}
    >
      <div class="pd-card-picture">
        <Drawing of={CARD_SKETCHES[id]} />
        {stamp && <b class={`pd-stamp pd-${stamp}`}>{t(`stamp.${stamp}`)}</b>}
      </div>
      <div class="pd-card-words">
        <span class="pd-card-kind">{t(`kind.${card.kind}`)}</span>
        <b>{cardTitle(id)}</b>
        <p>{t(`card.${id}.text`)}</p>
      </div>
      <div class="pd-terms">
        {terms(card, view.figures, money).map(([label, figure]) => (
          <p key={label}>
            <span>{label}</span> <b>{figure}</b>
          </p>
        ))}
      </div>
    </div>
  );
}

function terms(card: Card, { gamble }: Figures, money: Money): [label: string, figure?: string][] {
  switch (card.kind) {
    case "deal":
      return [
        [t("face.price"), money(card.price)],
        [t("face.value"), money(card.value)],
        [t("face.commission"), money(card.commission)],
      ];
    case "windfall":
      return [[t("face.windfall"), signed(card.amount, money)]];
    case "mishap":
      return [[t("face.mishap"), signed(-card.amount, money)]];
    case "bill":
      return [[t("face.due"), money(card.amount)]];
    case "doctor":
    case "garage":
    case "holiday":
      return [
        [t("face.by_die"), moneyRange(Math.min(...card.by_die), Math.max(...card.by_die), money)],
      ];
    case "insurance":
      return [[t("face.covers", { covers: card.covers }), money(card.price)]];
    case "gamble":
      return [
        [
          t("face.gamble", { faces: anyOf(gamble.winning_faces) }),
          t("face.times", { multiplier: gamble.multiplier }),
        ],
      ];
    case "postcard":
    case "advert":
      return [[t("face.free")]];
  }
}
