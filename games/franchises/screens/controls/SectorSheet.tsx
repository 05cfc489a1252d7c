import { Button, type Money, Previewed, patched, Sheet, useMoney } from "tablee-kit";
import { Emblem } from "../art/Emblem";
import { useTownPreview } from "../previews";
import { type Move, premisesOf, type Town, type TownControls } from "../wire";
import { shopName, t } from "../words";
import { Effects, shopsChanged } from "./Effects";
import { Row } from "./Row";

const FEW_SECTORS = 6;

export interface ChoiceProps extends TownControls {
  move: Move;
  onClose(): void;
}

function risesBetween(view: Town, next: Town, money: Money): string {
  const visit = (town: Town, square: number) =>
    money(premisesOf(town, square).business?.consumption ?? 0);
  const rises = shopsChanged(view, next).map((square) =>
    t("open.rise", { now: visit(view, square), money: visit(next, square) }),
  );
  if (rises.length === 0) return "";
  return t("open.elsewhere", { count: rises.length, rises: rises.join(" · ") });
}

function Trade(props: ChoiceProps & { sector: string; isAdvised: boolean; open(): void }) {
  const money = useMoney();
  const { view, seat, move, sector, isAdvised, open } = props;
  const [count = 0, consumption = move.preview?.consumption ?? 0] =
    move.preview?.networks?.[sector] ?? [];
  const preview = useTownPreview(seat, { ...move.command, sector });
  const shops = shopName(sector, "many");
  return (
    <Row
      data-sector={sector}
      kind={isAdvised ? "primary" : "plain"}
      picture={<Emblem of={sector} />}
      title={shopName(sector)}
      note={
        <>
          {t("open.chain", { count, shops, money: money(consumption) })}
          <Previewed preview={preview}>
            {(known) => !known.refusal && risesBetween(view, patched(view, known.patch), money)}
          </Previewed>
        </>
      }
      onClick={open}
    />
  );
}

/** Which shop to open: first the advised one, then the trades that the player is in. */
export function SectorSheet(props: ChoiceProps) {
  const money = useMoney();
  const { view, seat, hand, send, move, onClose } = props;
  const networks = move.preview?.networks ?? {};
  const sectors = move.choices?.sector ?? [];
  const advised = hand.advice?.type === "open_business" ? hand.advice.sector : undefined;
  const chains = Object.keys(networks);
  const foremost = [...new Set(advised ? [advised, ...chains] : chains)];
  const others = sectors
    .filter((sector) => !foremost.includes(sector))
    .sort((a, b) => shopName(a).localeCompare(shopName(b)));
  // The cost and the rent are the same in every trade.
  const preview = useTownPreview(seat, { ...move.command, sector: sectors[0] });
  const open = async (sector: string) => {
    if (await send({ ...move.command, sector })) onClose();
  };
  return (
    <Sheet title={t("open.title")} onClose={onClose}>
      <Effects ownOnly {...{ view, preview }} />
      {foremost.map((sector) => (
        <Trade
          key={sector}
          {...props}
          sector={sector}
          isAdvised={sector === advised}
          open={() => open(sector)}
        />
      ))}
      {others.length > 0 && (
        <h3>
          {t("open.new", { chains: foremost.length, money: money(move.preview?.consumption ?? 0) })}
        </h3>
      )}
      {chains.length === 0 && (
        <p class="fr-fine">
          {t("open.terms", {
            chains: view.terms.bonus_percent_per_branch > 0,
            count: view.terms.businesses_for_brand,
          })}
        </p>
      )}
      <div class={sectors.length > FEW_SECTORS ? "fr-sectors" : "fr-sectors fr-few"}>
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
