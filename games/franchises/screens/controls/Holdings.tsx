import { type Seat, useMoney } from "tablee-kit";
import { Lot } from "../board/Lot";
import { BrandName } from "../market/ShareName";
import { premisesOf, shopBrandName, squaresWhere, type Town } from "../wire";
import { address, shopName, t } from "../words";
import { Row } from "./Row";

interface Props {
  view: Town;
  seat: Seat;
  onChoose(square: number): void;
}

/** Every address where a player has the shop, the walls or both. */
export function Holdings({ view, seat, onChoose }: Props) {
  const money = useMoney();
  const squares = squaresWhere(
    view,
    ({ owner, business }) => owner === seat || business?.operator === seat,
  );
  if (squares.length === 0) return <p class="soft">{t("holdings.none")}</p>;
  return squares.map((square) => {
    const { owner, price, business } = premisesOf(view, square);
    const shop = business?.operator === seat ? business : undefined;
    return (
      <Row
        key={square}
        data-lot={square}
        picture={<Lot bare {...{ view, square }} />}
        title={
          shop ? (
            <BrandName name={shopBrandName(view, square) ?? shopName(shop.sector)} />
          ) : (
            t("holdings.walls")
          )
        }
        note={
          <>
            {address(square)}
            {shop && view.terms.premises_for_sale && (
              <small>{t(owner === seat ? "holdings.both" : "holdings.tenant")}</small>
            )}
          </>
        }
        figure={money(shop ? shop.consumption : price)}
        change={shop && t("holdings.per_visit")}
        onClick={() => onChoose(square)}
      />
    );
  });
}
