import { useState } from "preact/hooks";
import { Sheet, useMoney } from "tablee-kit";
import { Lot } from "../board/Lot";
import { Portfolio } from "../market/Portfolio";
import { ShareSheet } from "../market/ShareSheet";
import { paymentOf, useTownPreview, whole } from "../previews";
import { moveOf, playerOf, type Sale, type TownControls } from "../wire";
import { address, keyOf, t } from "../words";
import { LotSheet } from "./LotSheet";
import { Row } from "./Row";
import "../market/style.css";

interface Props extends TownControls {
  onClose(): void;
}

type LotSale = Sale & { square: number };

function LotRow({ view, seat, sale, onClick }: TownControls & { sale: LotSale; onClick(): void }) {
  const money = useMoney();
  const payment = paymentOf(whole(useTownPreview(seat, sale)));
  return (
    <Row
      data-sale={sale.type}
      picture={<Lot bare view={view} square={sale.square} />}
      title={t(keyOf("move", sale.type))}
      note={address(sale.square)}
      figure={payment && money(payment.amount, { signed: true })}
      onClick={onClick}
    />
  );
}

/** All that an overdrawn player can sell, each at what it fetches. */
export default function RescueSheet({ onClose, ...controls }: Props) {
  const money = useMoney();
  const { view, seat, hand } = controls;
  const [chosen, choose] = useState<number | string>();
  const back = () => choose(undefined);
  if (typeof chosen === "number") return <LotSheet {...controls} square={chosen} onClose={back} />;
  if (chosen) return <ShareSheet {...controls} selling symbol={chosen} onClose={back} />;
  const sales = (["sell_premises", "close_business"] as const).flatMap((type) =>
    (moveOf(hand, type)?.choices?.square ?? []).map((square) => ({ type, square })),
  );
  return (
    <Sheet
      title={t("rescue.title", { money: money(-playerOf(view, seat).cash) })}
      onClose={onClose}
    >
      <h3>{t("rescue.all")}</h3>
      <Portfolio {...{ view, seat }} onChoose={choose} />
      {sales.map((sale) => (
        <LotRow
          key={`${sale.type} ${sale.square}`}
          {...controls}
          sale={sale}
          onClick={() => choose(sale.square)}
        />
      ))}
    </Sheet>
  );
}
