import { useState } from "preact/hooks";
import { AmountField, Button, Sheet, useMoney } from "tablee-kit";
import { useTownPreview } from "../previews";
import { t } from "../words";
import { Effects } from "./Effects";
import { STRIDE } from "./OfferSheet";
import type { ChoiceProps } from "./SectorSheet";

/** A seller declines an offer, and names the price at which the buyer may have it. */
export function AskSheet({ view, seat, send, move, onClose }: ChoiceProps) {
  const money = useMoney();
  const range = move.choices?.amount ?? { min: 1, max: 1 };
  const [amount, setAmount] = useState(move.preview?.suggested);
  const command = amount === undefined ? undefined : { ...move.command, amount };
  const preview = useTownPreview(seat, command);
  const paid = preview?.refusal ? preview : preview?.if_accepted;
  const isTooDear = paid?.refusal?.code === "insufficient_funds";
  return (
    <Sheet title={t("move.ask_price")} onClose={onClose}>
      <AmountField
        label={t("asking.amount")}
        {...{ range }}
        value={amount}
        onChange={setAmount}
        stride={STRIDE}
      />
      <p class="fr-fine">{t(isTooDear ? "asking.too_dear" : "asking.terms")}</p>
      {!isTooDear && <Effects view={view} preview={paid} />}
      <Button
        kind="primary"
        data-send-asking
        disabled={!command}
        aside={amount !== undefined && money(amount)}
        onClick={() => command && send(command)}
      >
        {t("asking.send")}
      </Button>
    </Sheet>
  );
}
