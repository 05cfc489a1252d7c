import { useState } from "preact/hooks";
import { AmountField, Button, confirm, money, Sheet, useTable } from "../../../kit";
import { moveOf, playerOf, type TownControls } from "../wire";
import { t } from "../words";
import { purchaseCost, saleValue } from "../worth";
import { Chart } from "./Chart";
import { trend, useMarketHistory } from "./history";
import { Change, Countdown } from "./parts";
import { brandOf, ShareName } from "./ShareName";

const USUAL_QUANTITY = 10;

interface Props extends TownControls {
  symbol: string;
  onClose(): void;
}

type Side = "buy_shares" | "sell_shares";

/** The most shares that one order can take now. */
function mostFor(side: Side, { view, seat, hand, symbol }: Props, cents: number): number {
  const choices = moveOf(hand, side)?.choices;
  if (!choices?.quantity || !choices.symbol?.includes(symbol)) return 0;
  const { cash, shares } = playerOf(view, seat);
  const held = shares[symbol] ?? 0;
  if (side === "sell_shares") return Math.min(choices.quantity.max, held);
  const room = brandOf(view, symbol) ? view.terms.shares_per_brand - held : Infinity;
  return Math.min(choices.quantity.max, room, Math.floor((cash * 100) / cents));
}

function Order({
  side,
  cents,
  most,
  ...props
}: Props & { side: Side; cents: number; most: number }) {
  const { view, seat, symbol, send, onClose } = props;
  const buying = side === "buy_shares";
  const [typed, setQuantity] = useState<number | undefined>(
    buying ? Math.min(USUAL_QUANTITY, most) : most,
  );
  const count = typed !== undefined && typed <= most ? typed : 0;
  const { cash, shares, paid } = playerOf(view, seat);
  const total = buying ? purchaseCost(count, cents) : saleValue(count, cents);
  const gain = buying
    ? 0
    : total - Math.round(((paid[symbol] ?? 0) * count) / (shares[symbol] ?? 1));

  const order = async () => {
    const question = {
      title: t("ask.loss"),
      body: t("ask.shares", { loss: money(-gain) }),
      yes: t("ask.sell"),
    };
    if (gain < 0 && !(await confirm(question))) return;
    if (await send({ type: side, symbol, quantity: count, limit: cents })) onClose();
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
      <Button
        kind="primary"
        data-command={side}
        disabled={count === 0}
        aside={money(total)}
        hint={
          buying
            ? t("hint.cash_left", { money: money(cash - total) })
            : t("market.gain", { sign: gain < 0 ? "loss" : "gain", money: money(Math.abs(gain)) })
        }
        onClick={order}
      >
        {t(buying ? "market.buy" : "market.sell")}
      </Button>
    </>
  );
}

export function ShareSheet(props: Props) {
  const { view, seat, symbol, onClose } = props;
  const cents = useTable().quotes?.prices[symbol] ?? 0;
  const history = useMarketHistory();
  const [wanted, setSide] = useState<Side>("sell_shares");
  const sides = (["buy_shares", "sell_shares"] as const).filter(
    (each) => mostFor(each, props, cents) > 0,
  );
  const side = sides.includes(wanted) ? wanted : sides[0];
  const own = brandOf(view, symbol)?.seat === seat;
  return (
    <Sheet title={<ShareName {...{ view, symbol }} />} onClose={onClose}>
      <p class="fr-price">
        <b>{money(cents, { cents: true })}</b>
        <Change fraction={trend(history, symbol, cents)} />
        <Countdown terse />
      </p>
      <Chart prices={history?.prices[symbol] ?? [cents]} />
      {sides.length > 1 && (
        <div class="fr-pair">
          {sides.map((each) => (
            <Button
              key={each}
              repeatable
              data-side={each}
              aria-pressed={each === side}
              onClick={() => setSide(each)}
            >
              {t(each === "buy_shares" ? "market.buy" : "market.sell")}
            </Button>
          ))}
        </div>
      )}
      {side ? (
        <Order key={side} {...props} {...{ side, cents }} most={mostFor(side, props, cents)} />
      ) : (
        <p>{t(own ? "market.own" : view.turn === seat ? "market.cannot" : "market.later")}</p>
      )}
    </Sheet>
  );
}
