/** An auction, for the seller and for the bidders. */
import { Button, type Money, PlayerName, useConfirm, useIsUndoable, useMoney } from "tablee-kit";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { type Action, blocked, offered, type Parting, playerAt } from "../wire";
import { cardTitle, cardTitles, sentences, signed, t } from "../words";
import { AmountForm } from "./AmountForm";
import { Answers, Others, opening, PASS, playing, Subject, unaffordable } from "./Ask";
import { Prospect } from "./Buying";
import { Consequence } from "./Consequence";
import type { Panel } from "./panel";
import { savingsInstead } from "./Savings";

const billsBack = ({ bills_back = 0 }: Parting, money: Money) =>
  bills_back > 0 && t("act.sell.bills_back", { amount: money(bills_back) });

/** The deals that would be lost, if the best bid or the bank's price left the seller solvent. */
function forfeitAtAuction({ preview }: Action<"auction">, money: Money) {
  const { forfeit, bidders, minimum, bank_price } = preview;
  if (!forfeit) return false;
  const cards = cardTitles(forfeit.deals);
  if (forfeit.price <= (bidders.length ? minimum : bank_price)) return t("act.forfeit", { cards });
  return bidders.length > 0 && t("act.forfeit.if", { price: money(forfeit.price) });
}

/** What putting a card up can bring. */
export function lotTerms(lot: Action<"auction">, money: Money): string {
  const { preview } = lot;
  const terms = { minimum: money(preview.minimum), bank: money(preview.bank_price) };
  const takers = preview.bidders.length
    ? "act.auction.small_print"
    : "act.auction.small_print.alone";
  return sentences(t(takers, terms), billsBack(preview, money), forfeitAtAuction(lot, money));
}

/** Picks the card to put up. */
export function AuctionSheet({ hand, send }: Panel) {
  const money = useMoney();
  const lots = offered(hand, "auction");
  return (
    <>
      {lots.some(({ preview }) => preview.bidders.length) && <p>{t("act.auction.about")}</p>}
      {lots.map((lot) => (
        <div key={lot.command.card} class="pd-lot">
          <Drawing of={CARD_SKETCHES[lot.command.card]} />
          <Button
            data-command="auction"
            data-card={lot.command.card}
            smallPrint={lotTerms(lot, money)}
            onClick={() => send(lot.command)}
          >
            {cardTitle(lot.command.card)}
          </Button>
        </div>
      ))}
    </>
  );
}

export function Bid(panel: Panel) {
  const money = useMoney();
  const { view, hand } = panel;
  const [bid] = offered(hand, "bid");
  const [tooDear] = blocked(hand, "bid");
  const prospects = (bid ?? tooDear)?.preview;
  if (!view.auction || !prospects) return null;
  const pass = playing(panel, PASS, { children: t("act.pass") });
  return (
    <>
      <Subject>
        <Prospect view={view} {...prospects} />
        <p class="pd-note">
          {t.rich("act.bid.ask", { name: <PlayerName seat={view.auction.seller} /> })}
        </p>
      </Subject>
      {hand.advice?.type === "bid" ? (
        <>
          <BidForm {...panel} />
          <Others of={[pass]} />
        </>
      ) : (
        <Answers
          panel={panel}
          of={[
            pass,
            bid && opening(panel, "bid", { children: t("act.bid.anyway") }),
            tooDear && unaffordable("bid", t("act.bid"), tooDear.choices.amount.min, money),
            savingsInstead(panel, money),
          ]}
        />
      )}
    </>
  );
}

/** A bid that the rules advise against. The sheet covers the card, so it shows it again. */
export function BidSheet(panel: Panel) {
  const [bid] = offered(panel.hand, "bid");
  if (!bid) return null;
  return (
    <>
      <Prospect view={panel.view} {...bid.preview} />
      <BidForm {...panel} />
    </>
  );
}

function BidForm(panel: Panel) {
  const [bid] = offered(panel.hand, "bid");
  if (!bid) return null;
  return <AmountForm panel={panel} action={bid} label={t("act.bid.label")} verb={t("act.bid")} />;
}

export function Unsold(panel: Panel) {
  const money = useMoney();
  const { view, seat, hand, send } = panel;
  const [sale] = offered(hand, "sell");
  const confirm = useConfirm(sale?.command.card);
  const isHarmless = useIsUndoable(seat, sale?.command) || sale?.preview.advised;
  if (!sale) return null;
  const { command, preview } = sale;
  const amount = money(preview.proceeds);
  // The price paid is no loss from this sale if the card would otherwise bring nothing.
  const drawback =
    billsBack(preview, money) ||
    (!preview.spare && t("act.sell.loss", { loss: money(-preview.profit) }));
  const { forfeit } = preview;
  const forfeited =
    forfeit &&
    forfeit.price <= preview.proceeds &&
    t("act.forfeit", { cards: cardTitles(forfeit.deals) });
  const question = {
    title: t("act.sell.confirm"),
    body: sentences(t("act.sell.confirm.body", { amount }), drawback, forfeited),
    yes: t("act.sell.bank"),
  };
  const smallPrint = (warning: string | false, move: { type: string }) => (
    <>
      {warning} <Consequence seat={seat} command={move} />
    </>
  );
  return (
    <>
      <Subject>
        <h2>{t("act.unsold")}</h2>
        <CardFace view={view} id={command.card} unsellable={!playerAt(view, seat).can_sell} />
      </Subject>
      <Answers
        panel={panel}
        of={[
          playing(panel, command, {
            children: t("act.sell.bank"),
            aside: signed(preview.proceeds, money),
            smallPrint: smallPrint(forfeited || drawback, command),
            onClick: async () => (isHarmless || (await confirm(question))) && send(command),
          }),
          playing(panel, PASS, {
            children: t("act.keep"),
            smallPrint: smallPrint(
              !preview.bills_back && Boolean(preview.spare) && t("act.keep.lost"),
              PASS,
            ),
          }),
        ]}
      />
    </>
  );
}
