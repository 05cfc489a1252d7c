import { type Money, PlayerName, type Seat, useMoney } from "tablee-kit";
import { Lot } from "../board/Lot";
import { shopBrandName, type Town } from "../wire";
import { address, keyOf, serviceAt, shopName, t } from "../words";

interface Props {
  view: Town;
  square: number;
  /** Who is reading, unless it is the whole room. */
  seat?: Seat;
}

function Title({ text, level = 0 }: { text: string; level?: number }) {
  return (
    <b class="fr-title">
      <bdi>{text}</bdi>
      {level > 0 && <span>{"★".repeat(level)}</span>}
    </b>
  );
}

export function describeLot({ view, square, seat }: Props, money: Money) {
  const premises = view.premises[square];
  if (!premises) {
    const service = serviceAt(view, square);
    if (!service) return { title: <Title text={t("lot.metro")} />, lines: [t("lot.metro.note")] };
    const note = t("lot.service.note", { money: money(view.terms.service) });
    return { title: <Title text={t(keyOf("service", service))} />, lines: [note] };
  }
  const { business, owner, price } = premises;
  const party = (other?: Seat) => ({
    who: other === undefined ? "bank" : other === seat ? "you" : "other",
    name: other === undefined ? "" : <PlayerName seat={other} />,
  });
  const walls = view.terms.premises_for_sale
    ? [t.rich("lot.walls", { ...party(owner), money: money(price) })]
    : [];
  if (!business) {
    const opening = t.rich("lot.opening", { money: money(view.terms.opening) });
    return { title: <Title text={t("lot.empty")} />, lines: [opening, ...walls] };
  }
  const { sector, level, operator, consumption } = business;
  const takings = t.rich("lot.takings", { ...party(operator), money: money(consumption) });
  const text = shopBrandName(view, square) ?? shopName(sector);
  return { title: <Title {...{ text, level }} />, lines: [takings, ...walls] };
}

export function LotSummary(props: Props & { addressed?: boolean }) {
  const money = useMoney();
  const { view, square, addressed } = props;
  const { title, lines } = describeLot(props, money);
  return (
    <div class="fr-summary paper">
      <div class="fr-portrait">
        <Lot bare {...{ view, square }} />
      </div>
      <div class="grow">
        {title}
        {!addressed && square in view.premises && <p class="soft">{address(square)}</p>}
        {lines.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
    </div>
  );
}

/** Stands for a summary that has given way, since the moves below it are about this square. */
export function LotName(props: Props) {
  return (
    <p class="fr-lot-name" data-instead>
      {describeLot(props, useMoney()).title}
      <span>{address(props.square)}</span>
    </p>
  );
}
