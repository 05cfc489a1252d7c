import { useState } from "preact/hooks";
import { AmountField, Button, money, Sheet } from "../../../kit";
import { premisesOf } from "../wire";
import { keyOf, t } from "../words";
import { LotSummary } from "./LotSummary";
import type { ChoiceProps } from "./SectorSheet";

const STRIDE = 500;

export function OfferSheet(props: ChoiceProps & { square: number; onSent(): void }) {
  const { view, seat, send, move, square, onClose, onSent } = props;
  const { type } = move.command;
  const { price, rent, worth: shopWorth } = premisesOf(view, square);
  const forShop = type === "offer_business";
  const worth = forShop ? shopWorth : price;
  const range = move.choices?.amount ?? { min: 1, max: 1 };
  const [amount, setAmount] = useState<number | undefined>(Math.min(worth, range.max));
  const offer = async () => {
    if (await send({ type, amount, ...(forShop && { square }) })) onSent();
  };
  return (
    <Sheet title={t(keyOf("move", type))} onClose={onClose}>
      <LotSummary {...{ view, square, seat }} />
      <p class="fr-fine">{t(keyOf("terms", type), { money: money(worth), rent: money(rent) })}</p>
      <AmountField
        label={t("offer.amount")}
        {...{ range }}
        value={amount}
        onChange={setAmount}
        stride={STRIDE}
      />
      <Button
        kind="primary"
        data-send-offer
        disabled={amount === undefined}
        aside={amount !== undefined && money(amount)}
        onClick={offer}
      >
        {t("offer.send")}
      </Button>
    </Sheet>
  );
}
