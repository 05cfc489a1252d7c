import { useState } from "preact/hooks";
import { AmountField, Button, Sheet, useMoney } from "tablee-kit";
import { useTownPreview } from "../previews";
import { worthOf } from "../wire";
import { address, keyOf, t } from "../words";
import { Effects } from "./Effects";
import { LotSummary } from "./LotSummary";
import type { ChoiceProps } from "./SectorSheet";

export const STRIDE = 500;

export function OfferSheet(props: ChoiceProps & { square: number; onSent(): void }) {
  const money = useMoney();
  const { view, seat, send, move, square, onClose, onSent } = props;
  const { type } = move.command;
  const forShop = type === "offer_business";
  const worth = worthOf(view, forShop ? "business" : "premises", square);
  const range = move.choices?.amount ?? { min: 1, max: 1 };
  const [amount, setAmount] = useState<number | undefined>(Math.min(worth, range.max));
  const command = amount === undefined ? undefined : { type, amount, ...(forShop && { square }) };
  const preview = useTownPreview(seat, command);
  const offered = preview?.refusal ? undefined : preview;
  const replaces = offered?.events.find((event) => event.type === "withdrawn");
  const offer = async () => {
    if (command && (await send(command))) onSent();
  };
  return (
    <Sheet title={t(keyOf("move", type))} onClose={onClose}>
      <div data-spare="details">
        <LotSummary {...{ view, square, seat }} />
      </div>
      <p data-instead>{address(square)}</p>
      <AmountField
        label={t("offer.amount")}
        {...{ range }}
        value={amount}
        onChange={setAmount}
        stride={STRIDE}
      />
      <p class="fr-fine">{t(keyOf("terms", type))}</p>
      <Effects view={view} preview={offered?.if_accepted ?? preview} />
      <Button
        kind="primary"
        data-send-offer
        disabled={amount === undefined}
        aside={amount !== undefined && money(amount)}
        smallPrint={
          replaces &&
          "terms" in replaces &&
          t("offer.replaces", { money: money(replaces.terms.amount) })
        }
        onClick={offer}
      >
        {t("offer.send")}
      </Button>
    </Sheet>
  );
}
