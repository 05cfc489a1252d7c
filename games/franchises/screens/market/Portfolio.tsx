import { type Seat, useMoney } from "tablee-kit";
import { Row } from "../controls/Row";
import { useFinances } from "../previews";
import { playerOf, type Town } from "../wire";
import { t } from "../words";
import { tone } from "./Change";
import { ShareName } from "./ShareName";

interface Props {
  view: Town;
  seat: Seat;
  onChoose(symbol: string): void;
}

/** Each holding, with what it would fetch now and the gain on it. */
export function Portfolio({ view, seat, onChoose }: Props) {
  const money = useMoney();
  const holdings = useFinances(seat)?.holdings;
  return Object.entries(playerOf(view, seat).shares).map(([symbol, count]) => {
    const held = holdings?.[symbol];
    return (
      <Row
        key={symbol}
        data-holding={symbol}
        title={<ShareName {...{ view, symbol }} />}
        note={t("market.count", { count })}
        figure={held && money(held.value)}
        change={held && <span class={tone(held.gain)}>{money(held.gain, { signed: true })}</span>}
        onClick={() => onChoose(symbol)}
      />
    );
  });
}
