import { Crown } from "lucide";
import { useState } from "preact/hooks";
import { Button, MAX_NAME_LENGTH, Sheet, useMoney } from "tablee-kit";
import { useTownPreview } from "../previews";
import { shopName, t } from "../words";
import { Effects } from "./Effects";
import type { ChoiceProps } from "./SectorSheet";

/** What a brand costs, and what each shop of the chain would then earn. */
export function BrandSheet({ view, seat, hand, send, move, onClose }: ChoiceProps) {
  const money = useMoney();
  const sectors = move.choices?.sector ?? [];
  const advised = hand.advice?.type === "create_brand" ? hand.advice.sector : undefined;
  const [sector = "", choose] = useState(advised ?? sectors[0]);
  // While another investment is advised, the rules have not yet weighed this one.
  const isPassedOver = ["roll_black", "end_turn"].includes(hand.advice?.type ?? "");
  const command = { ...move.command, sector };
  const [name, setName] = useState("");
  const named = name.trim() ? { ...command, name } : undefined;
  const isNameRefused = useTownPreview(seat, named)?.refusal?.code === "bad_request";
  const create = async () => {
    if (!isNameRefused && (await send(named ?? command))) onClose();
  };
  return (
    <Sheet title={t("move.create_brand")} onClose={onClose}>
      {sectors.length > 1 && (
        <div class="fr-pair">
          {sectors.map((each) => (
            <Button
              key={each}
              repeatable
              aria-pressed={each === sector}
              onClick={() => choose(each)}
            >
              {shopName(each)}
            </Button>
          ))}
        </div>
      )}
      <p data-spare="details">{t("brand.terms")}</p>
      {view.terms.brand_names && (
        <label class="field">
          {t("brand.name")}
          <input
            value={name}
            maxLength={MAX_NAME_LENGTH}
            placeholder={shopName(sector)}
            aria-invalid={isNameRefused}
            autocomplete="off"
            enterKeyHint="go"
            onInput={(event) => setName(event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && !event.isComposing && create()}
          />
        </label>
      )}
      <Effects view={view} preview={useTownPreview(seat, command)} />
      {isPassedOver && <p class="fr-fine">{t("brand.doubt")}</p>}
      <Button
        kind={sector === advised ? "primary" : "plain"}
        icon={Crown}
        class="goes-ahead"
        data-sector={sector}
        disabled={isNameRefused}
        smallPrint={isNameRefused ? t("brand.bad_name") : shopName(sector)}
        aside={money(move.cost ?? 0)}
        onClick={create}
      >
        {t("brand.launch")}
      </Button>
    </Sheet>
  );
}
