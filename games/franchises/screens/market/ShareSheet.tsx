import { useState } from "preact/hooks";
import { Button, Part, Sheet, useMoney, useTable } from "tablee-kit";
import { Objection } from "../controls/Effects";
import { useFinances } from "../previews";
import { blockedOf, type Finances, moveOf, playerOf, type TownControls } from "../wire";
import { t as gameText, t } from "../words";
import { Change } from "./Change";
import { Chart } from "./Chart";
import { trend, useMarketHistory } from "./history";
import { Order, type Side } from "./Order";
import { Countdown, dividendTerms } from "./parts";
import { brandOf, ShareName } from "./ShareName";

const SIDES = ["buy_shares", "sell_shares"] as const;

interface Props extends TownControls {
  symbol: string;
  /** The player has come to sell. */
  selling?: boolean;
  onClose(): void;
}

/** Why no order can be placed on this side. */
function whyNot(side: Side, { view, seat, hand, symbol }: Props, finances?: Finances) {
  if (playerOf(view, seat).bankrupt) return t("market.out");
  if (side === "buy_shares" && brandOf(view, symbol)?.seat === seat) return t("market.own");
  if (view.turn !== seat && !view.terms.trade_any_time) {
    return hand.played_last ? gameText("played_last") : t("market.later");
  }
  const isOffered = moveOf(hand, side)?.choices?.symbol?.includes(symbol);
  const isReserved = side === "buy_shares" && (view.reserved?.[symbol] ?? seat) !== seat;
  if (isReserved && moveOf(hand, side) && !isOffered) return t("market.reserved");
  if (isOffered && finances?.most_to_buy?.[symbol] === undefined) return t("market.unpriced");
  const isCapped = (hand.left_to_spend ?? Infinity) < playerOf(view, seat).cash;
  const reason = isOffered
    ? isCapped
      ? "buying_limit"
      : "insufficient_funds"
    : (blockedOf(hand, side)?.reason ?? "share_limit");
  return <Objection code={reason} />;
}

function Dealing({ cents, ...props }: Props & { cents: number }) {
  const { view, seat, hand, shared, symbol, selling, onClose } = props;
  const finances = useFinances(seat);
  const held = playerOf(view, seat).shares[symbol] ?? 0;
  // Someone who holds the share first chooses to buy or sell, so that one tap cannot sell it.
  const isTipped = hand.tip?.symbol === symbol && !shared;
  const [wanted, setSide] = useState<Side | undefined>(
    selling ? "sell_shares" : isTipped ? "buy_shares" : undefined,
  );
  const side = held > 0 ? wanted : "buy_shares";
  if (!moveOf(hand, "buy_shares") && !moveOf(hand, "sell_shares")) {
    return <p>{whyNot(side ?? "sell_shares", props)}</p>;
  }
  const most =
    side === "buy_shares"
      ? finances && (finances.most_to_buy?.[symbol] ?? 0)
      : Math.min(held, moveOf(hand, "sell_shares")?.choices?.quantity?.max ?? 0);
  return (
    <>
      {held > 0 && (
        <div class="fr-pair">
          {SIDES.map((each) => (
            <Button
              key={each}
              repeatable
              data-side={each}
              aria-pressed={each === side}
              smallPrint={each === "sell_shares" && t("market.held", { count: held })}
              onClick={() => setSide(each)}
            >
              {t(each === "buy_shares" ? "market.buy" : "market.sell")}
            </Button>
          ))}
        </div>
      )}
      {side && most === 0 && <p>{whyNot(side, props, finances)}</p>}
      {side && !!most && (
        <Order key={side} {...props} {...{ side, cents, most }} onDone={onClose} />
      )}
    </>
  );
}

export function ShareSheet(props: Props) {
  const money = useMoney();
  const { view, symbol, onClose } = props;
  const cents = useTable().quotes?.prices[symbol];
  const history = useMarketHistory();
  return (
    <Sheet title={<ShareName {...{ view, symbol }} />} onClose={onClose}>
      {cents === undefined ? (
        <p>{t("market.unpriced")}</p>
      ) : (
        <>
          <p class="fr-price">
            <b>{money(cents, { cents: true })}</b>
            {history && <Change fraction={trend(history, symbol, cents)} />}
            <Countdown terse view={view} />
          </p>
          <div data-spare="details">
            <Part>
              <Chart prices={history && (history.prices[symbol] ?? [cents])} />
            </Part>
          </div>
          {brandOf(view, symbol) && view.terms.dividend_percent > 0 && (
            <p class="fr-fine">{dividendTerms(view)}</p>
          )}
          <Dealing {...props} cents={cents} />
        </>
      )}
    </Sheet>
  );
}
