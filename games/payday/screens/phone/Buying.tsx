/** Buying a card, selling a deal, and paying more than the cash. */
import { Button, Scroller, useMoney } from "tablee-kit";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { Spotlight } from "../shows/Spotlight";
import { type Action, advised, offered, type Prospects, playerAt, type View } from "../wire";
import { cardTitle, sentences, signed, t } from "../words";
import { Answers, PASS, playing, Subject } from "./Ask";
import { Consequence } from "./Consequence";
import type { Panel } from "./panel";
import { savingsInstead } from "./Savings";

/** More deals than this, beside the advised one, are a list that scrolls. */
const FEW_DEALS = 3;

/** A card that could be had, under what it would do for this player. */
export function Prospect(props: Prospects & { view: View; profit?: number }) {
  const money = useMoney();
  const { view, card, sale_chance, crowded_out, profit, cancels } = props;
  const isUnsellable = sale_chance === 0;
  return (
    <>
      <p class={isUnsellable ? "pd-note pd-warning" : "pd-note"}>
        {isUnsellable
          ? t(crowded_out ? "deals.crowded_out" : "deals.unsellable")
          : sentences(
              profit !== undefined && t("act.buy.profit", { amount: money(profit) }),
              sale_chance !== undefined && t("act.buy.chance", { percent: sale_chance }),
              cancels && t("act.buy.cancels", { count: cancels.length }),
            )}
      </p>
      <CardFace view={view} id={card} unsellable={isUnsellable} />
    </>
  );
}

export function Offer(panel: Panel) {
  const money = useMoney();
  const { view, seat, hand } = panel;
  const [buy] = offered(hand, "buy");
  if (!buy) return null;
  return (
    <>
      <Subject>
        <Prospect view={view} {...buy.preview} />
      </Subject>
      <Answers
        panel={panel}
        of={[
          playing(panel, buy.command, {
            children: t(buy.preview.borrow ? "act.buy.on_credit" : "act.buy"),
            aside: money(buy.cost),
            smallPrint: <Consequence seat={seat} command={buy.command} />,
          }),
          savingsInstead(panel, money),
          playing(panel, PASS, { children: t("act.decline") }),
        ]}
      />
    </>
  );
}

export function Sale(panel: Panel) {
  const money = useMoney();
  const { view, seat, hand } = panel;
  const best = advised(hand, "sell");
  if (!best) return null;
  const others = offered(hand, "sell").filter((sale) => sale !== best);
  const selling = ({ command, preview }: Action<"sell">, label: string) =>
    playing(panel, command, {
      children: label,
      aside: signed(preview.proceeds, money),
      smallPrint: t("act.sell.small_print", { amount: money(preview.profit) }),
    });
  const card = cardTitle(best.command.card);
  const lots = others.map((sale) => (
    <div key={sale.command.card} class="pd-lot">
      <Drawing of={CARD_SKETCHES[sale.command.card]} />
      <Button {...selling(sale, cardTitle(sale.command.card))} />
    </div>
  ));
  return (
    <>
      <Subject>
        <div data-spare="details">
          <CardFace view={view} id={best.command.card} />
        </div>
        <h2 data-instead>{t("square.sale")}</h2>
      </Subject>
      <Answers
        panel={panel}
        of={[
          selling(best, others.length ? t("act.sell.named", { card }) : t("act.sell")),
          playing(panel, PASS, {
            children: t("act.keep"),
            smallPrint: !playerAt(view, seat).can_sell && t("deals.unsellable"),
          }),
        ]}
      />
      {others.length > 0 && <p class="pd-note">{t("act.sell.instead")}</p>}
      {others.length > FEW_DEALS ? (
        <Scroller class="pd-lots" label={t("act.sell.instead")} data-list>
          {lots}
        </Scroller>
      ) : (
        lots
      )}
    </>
  );
}

export function Shortfall({ panel, amount }: { panel: Panel; amount: number }) {
  const money = useMoney();
  const { view, seat, hand } = panel;
  const [borrow] = offered(hand, "borrow");
  return (
    <>
      <Subject>
        <Spotlight view={view} show={{ kind: "shortfall", seat, amount }} />
      </Subject>
      <Answers
        panel={panel}
        of={[
          borrow &&
            playing(panel, borrow.command, {
              children: t("act.borrow"),
              smallPrint: <Consequence seat={seat} command={borrow.command} />,
            }),
          hand.advice?.type === "withdraw" &&
            playing(panel, hand.advice, {
              children: t("savings.withdraw"),
              aside: money(Number(hand.advice.amount)),
              smallPrint: <Consequence seat={seat} command={hand.advice} />,
            }),
          savingsInstead(panel, money),
        ]}
      />
    </>
  );
}
