import { Crown } from "lucide";
import { Button, money, Sheet, usePlayer } from "../../../kit";
import { Shop } from "../art/buildings";
import { premisesOf, shopsOf } from "../wire";
import { shopName, t } from "../words";
import type { ChoiceProps } from "./SectorSheet";

/** Each chain as its brand would paint it, and what each of its shops would then earn. */
export function BrandSheet({ view, seat, send, move, onClose }: ChoiceProps) {
  const { colour } = usePlayer(seat);
  const create = async (sector: string) => {
    if (await send({ ...move.command, sector })) onClose();
  };
  return (
    <Sheet title={t("move.create_brand")} onClose={onClose}>
      <p>{t("brand.terms")}</p>
      {move.choices?.sector?.map((sector, index) => (
        <section key={sector} class="stack">
          <ul class="fr-chain">
            {shopsOf(view, seat, sector).map((square) => {
              const { level = 0, consumption = 0 } = premisesOf(view, square).business ?? {};
              return (
                <li key={square}>
                  <svg class="fr-lot" viewBox="0 -16 88 102" aria-hidden="true">
                    <Shop branded {...{ sector, colour, level }} />
                  </svg>
                  <s class="soft">{money(consumption)}</s>
                  <b class="gain">{money(move.preview?.shops?.[square] ?? 0)}</b>
                </li>
              );
            })}
          </ul>
          <Button
            kind={index === 0 ? "primary" : "plain"}
            icon={Crown}
            data-sector={sector}
            hint={shopName(sector)}
            aside={money(move.cost ?? 0)}
            onClick={() => create(sector)}
          >
            {t("brand.launch")}
          </Button>
        </section>
      ))}
    </Sheet>
  );
}
