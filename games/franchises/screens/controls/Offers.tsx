import { useLayoutEffect, useState } from "preact/hooks";
import { Button, type Hand, PlayerName, settle, useMoney } from "tablee-kit";
import { offerObject } from "../story";
import {
  type MoveType,
  moveOf,
  movesAbout,
  type Offer,
  premisesOf,
  type TownControls,
} from "../wire";
import { t } from "../words";
import { AskSheet } from "./AskSheet";
import { Effects } from "./Effects";
import { LotSummary } from "./LotSummary";
import { useSale } from "./useSale";

export function offersFor(hand: Hand, answer: MoveType): number[] {
  return moveOf(hand, answer)?.choices?.offer ?? [];
}

/** An offer that waits for this player's answer. Give each its own `key`. */
export function Question({ id, offer, ...controls }: TownControls & { id: number; offer: Offer }) {
  const money = useMoney();
  const { view, seat, hand, send } = controls;
  const { kind, buyer, square, amount } = offer;
  const funded = offersFor(hand, "accept_offer").includes(id);
  const { preview, sell } = useSale(
    controls,
    funded ? { type: "accept_offer", offer: id } : undefined,
  );
  const isGood = hand.advice?.type === "accept_offer" && hand.advice.offer === id;
  const [asking] = movesAbout(hand, "ask_price", id);
  const [isAsking, setAsking] = useState(false);
  // This offer may replace another, so a tap meant to accept that one must be ignored.
  useLayoutEffect(settle, []);
  return (
    <>
      <section class="fr-question pop">
        <h2>
          {t.rich("offer.received", {
            name: <PlayerName seat={buyer} />,
            money: money(amount),
            kind,
          })}
        </h2>
        <LotSummary {...{ view, square, seat }} />
        <p class="fr-fine">{t(funded ? "offer.if_sold" : "offer.unfunded")}</p>
        {funded && <Effects {...{ view, preview }} />}
      </section>
      <div class="fr-pair fr-answers">
        <Button
          kind={isGood ? "primary" : "plain"}
          data-command="accept_offer"
          disabled={!funded}
          smallPrint={money(amount, { signed: true })}
          onClick={sell}
        >
          {t("move.accept_offer")}
        </Button>
        <Button
          kind={isGood ? "plain" : "primary"}
          data-command="decline_offer"
          onClick={() => send({ type: "decline_offer", offer: id })}
        >
          {t("move.decline_offer")}
        </Button>
      </div>
      {asking && (
        <Button data-command="ask_price" onClick={() => setAsking(true)}>
          {t("move.ask_price")}
        </Button>
      )}
      {asking && isAsking && (
        <AskSheet {...controls} move={asking} onClose={() => setAsking(false)} />
      )}
    </>
  );
}

/** The offers that this player has made, and that wait for an answer. */
export function OffersMade({ view, hand, send }: TownControls) {
  const money = useMoney();
  return offersFor(hand, "withdraw_offer").map((made, index) => {
    // With nothing else advised, the player is deciding whether to wait for the first.
    const isDetail = index > 0 || Boolean(hand.advice);
    const offer = view.offers[made];
    return (
      offer && (
        <div key={made} class="fr-pending row" data-spare={isDetail ? "details" : undefined}>
          <p class="grow">
            {t.rich("offer.made", {
              name: <PlayerName seat={offer.seller} />,
              money: money(offer.amount),
              object: offerObject(offer, premisesOf(view, offer.square).business?.sector),
            })}
          </p>
          <Button
            data-command="withdraw_offer"
            onClick={() => send({ type: "withdraw_offer", offer: made })}
          >
            {t("move.withdraw_offer")}
          </Button>
        </div>
      )
    );
  });
}
