import { Button, confirm, money, PlayerName } from "../../../kit";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { offered } from "../wire";
import { cardTitle, signed, t } from "../words";
import { AmountForm } from "./AmountForm";
import { Ask, Move, PASS } from "./Ask";
import type { Panel } from "./panel";
import { NeedsCash } from "./Savings";

/** The sheet is the one question before an auction, which cannot be called off. */
export function AuctionSheet({ hand, send, open }: Panel) {
  return (
    <>
      <p>{t("act.auction.about")}</p>
      {offered(hand, "auction").map(({ command, preview }) => (
        <div key={command.card} class="pd-lot">
          <Drawing of={CARD_SKETCHES[command.card]} />
          <Button
            data-command="auction"
            data-card={command.card}
            hint={t("act.auction.hint", {
              minimum: money(preview.minimum),
              bank: money(preview.bank_price),
            })}
            onClick={async () => (await send(command)) && open()}
          >
            {cardTitle(command.card)}
          </Button>
        </div>
      ))}
    </>
  );
}

export function Bid(panel: Panel) {
  const { view, hand, send } = panel;
  const [bid] = offered(hand, "bid");
  if (!view.auction) return null;
  const about = (
    <>
      <CardFace view={view} id={view.auction.card} />
      <p class="pd-note">
        {t.rich("act.bid.ask", { name: <PlayerName seat={view.auction.seller} /> })}
      </p>
    </>
  );
  return (
    <Ask about={about}>
      {bid ? (
        <AmountForm panel={panel} action={bid} label={t("act.bid.label")} verb={t("act.bid")} />
      ) : (
        <NeedsCash {...panel} />
      )}
      <Move send={send} command={PASS}>
        {t("act.pass")}
      </Move>
    </Ask>
  );
}

export function Unsold({ view, hand, send }: Panel) {
  const [sale] = offered(hand, "sell");
  if (!sale) return null;
  const amount = money(sale.preview.proceeds);
  const loss = money(-sale.preview.profit);
  const sell = async () => {
    const question = {
      title: t("act.sell.confirm"),
      body: t("act.sell.confirm.body", { amount, loss }),
      yes: t("act.sell.bank"),
    };
    if (await confirm(question)) await send(sale.command);
  };
  const about = (
    <>
      <h2>{t("event.auction_revealed", { bids: 0 })}</h2>
      <CardFace view={view} id={sale.command.card} />
    </>
  );
  return (
    <Ask about={about}>
      <Button
        kind="primary"
        data-command="sell"
        aside={signed(sale.preview.proceeds)}
        hint={t("act.sell.loss", { amount: loss })}
        onClick={sell}
      >
        {t("act.sell.bank")}
      </Button>
      <Move send={send} command={PASS}>
        {t("act.keep")}
      </Move>
    </Ask>
  );
}
