/** Buying a card, selling a deal, and paying more than the cash. */
import { money } from "../../../kit";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { Spotlight } from "../shows/Spotlight";
import { type Action, offered, playerAt } from "../wire";
import { cardTitle, signed, t } from "../words";
import { Ask, Move, PASS } from "./Ask";
import { consequence, type Panel } from "./panel";
import { WithdrawFirst } from "./Savings";

export function Offer(panel: Panel) {
  const { view, seat, hand, send } = panel;
  const [buy] = offered(hand, "buy");
  if (!buy) return null;
  const { card, profit, cancels, borrow } = buy.preview;
  const lastMonth = playerAt(view, seat).month === view.months;
  const about = (
    <>
      <CardFace view={view} id={card} />
      <p class="pd-note">
        {profit !== undefined && t("act.buy.profit", { amount: money(profit) })}
        {profit !== undefined && lastMonth && ` ${t("act.buy.last_month")}`}
        {cancels && t("act.buy.cancels", { count: cancels.length })}
      </p>
    </>
  );
  return (
    <Ask about={about}>
      <Move
        send={send}
        command={buy.command}
        kind="primary"
        aside={money(buy.cost)}
        hint={consequence(buy.preview)}
      >
        {t(borrow ? "act.buy.on_credit" : "act.buy")}
      </Move>
      <div class="pd-others">
        {borrow && <WithdrawFirst {...panel} />}
        <Move send={send} command={PASS}>
          {t("act.decline")}
        </Move>
      </div>
    </Ask>
  );
}

export function Sale({ view, hand, send }: Panel) {
  const [best, ...others] = offered(hand, "sell").sort(
    (a, b) => b.preview.profit - a.preview.profit,
  );
  if (!best) return null;
  const sell = ({ command, preview }: Action<"sell">, label: string, kind?: "primary") => (
    <Move
      send={send}
      command={command}
      kind={kind}
      aside={signed(preview.proceeds)}
      hint={t("act.sell.hint", { amount: money(preview.profit) })}
    >
      {label}
    </Move>
  );
  const about = (
    <>
      <CardFace view={view} id={best.command.card} />
      {others.length > 0 && <p class="pd-note">{t("act.sell.instead")}</p>}
      {others.map((sale) => (
        <div key={sale.command.card} class="pd-lot">
          <Drawing of={CARD_SKETCHES[sale.command.card]} />
          {sell(sale, cardTitle(sale.command.card))}
        </div>
      ))}
    </>
  );
  return (
    <Ask about={about}>
      {sell(
        best,
        others.length ? t("act.sell.named", { card: cardTitle(best.command.card) }) : t("act.sell"),
        "primary",
      )}
      <Move send={send} command={PASS}>
        {t("act.keep")}
      </Move>
    </Ask>
  );
}

export function Shortfall({ panel, amount }: { panel: Panel; amount: number }) {
  const { view, seat, hand, send } = panel;
  const [borrow] = offered(hand, "borrow");
  return (
    <Ask about={<Spotlight view={view} show={{ kind: "shortfall", seat, amount }} />}>
      {borrow && (
        <Move
          send={send}
          command={borrow.command}
          kind="primary"
          hint={consequence(borrow.preview)}
        >
          {t("act.borrow")}
        </Move>
      )}
      <WithdrawFirst {...panel} />
    </Ask>
  );
}
