import { Button, confirm, type Hand, money, PlayerName } from "../../../kit";
import { offerObject } from "../story";
import { type MoveType, moveOf, type Offer, premisesOf, type TownControls } from "../wire";
import { t } from "../words";
import { LotSummary } from "./LotSummary";

export function offersFor(hand: Hand, answer: MoveType): number[] {
  return moveOf(hand, answer)?.choices?.offer ?? [];
}

function Question({
  view,
  seat,
  hand,
  send,
  id,
  offer,
}: TownControls & { id: number; offer: Offer }) {
  const { kind, buyer, square, amount } = offer;
  const { price, worth: shopWorth } = premisesOf(view, square);
  const worth = kind === "business" ? shopWorth : price;
  const funded = offersFor(hand, "accept_offer").includes(id);
  const accept = async () => {
    const body = t("ask.offer", { money: money(amount), worth: money(worth) });
    if (amount < worth && !(await confirm({ title: t("ask.loss"), body, yes: t("ask.sell") })))
      return;
    await send({ type: "accept_offer", offer: id });
  };
  return (
    <section class="fr-question pop">
      <h2>
        {t.rich("offer.received", {
          name: <PlayerName seat={buyer} />,
          money: money(amount),
          kind,
        })}
      </h2>
      <LotSummary {...{ view, square, seat }} />
      <Button
        data-command="accept_offer"
        disabled={!funded}
        aside={money(amount, { signed: true })}
        hint={funded ? t("offer.worth", { money: money(worth) }) : t("offer.unfunded")}
        onClick={accept}
      >
        {t("move.accept_offer")}
      </Button>
      <Button
        kind="primary"
        data-command="decline_offer"
        onClick={() => send({ type: "decline_offer", offer: id })}
      >
        {t("move.decline_offer")}
      </Button>
    </section>
  );
}

/** The oldest offer that waits for this player's answer, and those that the player has made. */
export function Offers(controls: TownControls) {
  const { view, hand, send } = controls;
  const [id] = offersFor(hand, "decline_offer");
  const received = id === undefined ? undefined : view.offers[id];
  if (id !== undefined && received)
    return <Question key={id} {...controls} id={id} offer={received} />;
  return offersFor(hand, "withdraw_offer").map((made) => {
    const offer = view.offers[made];
    return (
      offer && (
        <div key={made} class="fr-pending row">
          <p class="grow">
            {t.rich("offer.made", {
              name: <PlayerName seat={offer.seller} />,
              money: money(offer.amount),
              object: offerObject(view, offer),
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
