/** The form of an order. It carries the price on show, so a worse one is refused. */
import { useState } from "preact/hooks";
import { AmountField, Button, type Money, Previewed, useMoney } from "tablee-kit";
import { Objection } from "../controls/Effects";
import { useSale } from "../controls/useSale";
import { paymentOf, type TownPreview, useTownPreview, whole } from "../previews";
import type { TownControls } from "../wire";
import { t } from "../words";

const USUAL_QUANTITY = 10;

export type Side = "buy_shares" | "sell_shares";

interface Props extends TownControls {
  side: Side;
  symbol: string;
  cents: number;
  most: number;
  onDone(): void;
}

function outcome(preview: TownPreview, money: Money) {
  if (preview.refusal) return <Objection code={preview.refusal.code} />;
  if (preview.stop) return t("market.clock", { state: "waiting", seconds: 0 });
  const cash = money(preview.after.cash);
  const gain = paymentOf(preview)?.gain;
  if (gain === undefined) return t("market.leaves", { cash });
  return t("market.gain", { sign: gain < 0 ? "loss" : "gain", money: money(Math.abs(gain)), cash });
}

export function Order({ side, symbol, cents, most, onDone, ...controls }: Props) {
  const money = useMoney();
  const buying = side === "buy_shares";
  const [typed, setQuantity] = useState<number | undefined>(Math.min(USUAL_QUANTITY, most));
  const quantity = typed !== undefined && typed <= most ? typed : undefined;
  const terms = quantity === undefined ? undefined : { symbol, quantity, limit: cents };
  const order = terms && { type: side, ...terms };
  const sale = useSale(controls, terms && !buying ? { type: "sell_shares", ...terms } : undefined);
  const preview = useTownPreview(controls.seat, order);
  const payment = paymentOf(whole(preview));
  const place = async () => {
    if (order && (await (buying ? controls.send(order) : sale.sell()))) onDone();
  };
  return (
    <>
      <AmountField
        count
        label={t("market.quantity")}
        range={{ min: 1, max: most }}
        value={typed}
        onChange={setQuantity}
        stride={(typed ?? 0) < USUAL_QUANTITY ? 1 : USUAL_QUANTITY}
      />
      {(!buying || controls.hand.left_to_spend !== undefined) && most > USUAL_QUANTITY && (
        <Button repeatable data-most onClick={() => setQuantity(most)}>
          {t("market.most", { count: most })}
        </Button>
      )}
      <Button
        kind="primary"
        data-command={side}
        disabled={!order}
        aside={payment && money(payment.amount)}
        smallPrint={<Previewed preview={preview}>{(known) => outcome(known, money)}</Previewed>}
        onClick={place}
      >
        {t(buying ? "market.buy" : "market.sell")}
      </Button>
    </>
  );
}
