import { Button, money, Sheet } from "../../../kit";
import { Emblem } from "../art/Emblem";
import { type Move, playerOf, premisesOf, type TownControls } from "../wire";
import { shopName, t } from "../words";
import { Row } from "./Row";

export interface ChoiceProps extends TownControls {
  move: Move;
  onClose(): void;
}

/** Which shop to open: first the trades that the player is in, as a chain earns more. */
export function SectorSheet({ view, seat, send, move, onClose }: ChoiceProps) {
  const networks = move.preview?.networks ?? {};
  const chains = Object.entries(networks).sort(([, a], [, b]) => b[1] - a[1]);
  const others = (move.choices?.sector ?? [])
    .filter((sector) => !(sector in networks))
    .sort((a, b) => shopName(a).localeCompare(shopName(b)));
  const { owner, rent } = premisesOf(view, playerOf(view, seat).square);
  const open = async (sector: string) => {
    if (await send({ ...move.command, sector })) onClose();
  };
  return (
    <Sheet title={t("open.title")} onClose={onClose}>
      <p>
        {t("open.terms", {
          cost: money(move.cost ?? 0),
          tenant: owner !== seat,
          rent: money(rent),
        })}
      </p>
      {chains.map(([sector, [count, consumption]]) => (
        <Row
          key={sector}
          data-sector={sector}
          picture={<Emblem of={sector} />}
          title={shopName(sector)}
          note={t("open.chain", {
            count,
            shops: shopName(sector, "many"),
            money: money(consumption),
          })}
          onClick={() => open(sector)}
        />
      ))}
      <h3>
        {t("open.new", { chains: chains.length, money: money(move.preview?.consumption ?? 0) })}
      </h3>
      <div class="fr-sectors">
        {others.map((sector) => (
          <Button key={sector} data-sector={sector} onClick={() => open(sector)}>
            <Emblem of={sector} />
            {shopName(sector)}
          </Button>
        ))}
      </div>
    </Sheet>
  );
}
