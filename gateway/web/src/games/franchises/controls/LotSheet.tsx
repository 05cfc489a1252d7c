import { Handshake } from "lucide";
import { useState } from "preact/hooks";
import { Button, confirm, money, Sheet } from "../../../kit";
import { type MoveType, moveOf, premisesOf, type TownControls } from "../wire";
import { address, keyOf, t } from "../words";
import { LotSummary } from "./LotSummary";
import { OfferSheet } from "./OfferSheet";

interface Props extends TownControls {
  square: number;
  onClose(): void;
  onOffered?(): void;
}

/** One address, and what can be done about it from anywhere. */
export function LotSheet({ square, onClose, onOffered = onClose, ...controls }: Props) {
  const { view, seat, hand, send } = controls;
  const [offering, setOffering] = useState(false);
  const { price, rent, resale, owner, business, worth: shopWorth } = premisesOf(view, square);
  const allowed = (type: MoveType) => {
    const move = moveOf(hand, type);
    return move?.choices?.square?.includes(square) ? move : undefined;
  };
  const offer = allowed("offer_business");
  if (offering && offer) {
    return <OfferSheet {...controls} move={offer} {...{ square, onClose }} onSent={onOffered} />;
  }

  const sale = (type: MoveType, fetches: number, worth: number) => {
    const figures = { money: money(fetches), worth: money(worth), loss: money(worth - fetches) };
    const sell = async () => {
      const question = {
        title: t("ask.loss"),
        body: t(keyOf("ask", type), figures),
        yes: t(keyOf("move", type)),
      };
      if ((await confirm(question)) && (await send({ type, square }))) onClose();
    };
    return (
      allowed(type) && (
        <Button
          data-command={type}
          aside={money(fetches, { signed: true })}
          hint={t("hint.sale", figures)}
          onClick={sell}
        >
          {t(keyOf("move", type))}
        </Button>
      )
    );
  };
  return (
    <Sheet title={address(square)} onClose={onClose}>
      <LotSummary addressed {...{ view, square, seat }} />
      {business && business.operator !== owner && <p>{t("lot.rent", { rent: money(rent) })}</p>}
      {sale("sell_premises", resale, price)}
      {sale("close_business", view.terms.closing, shopWorth)}
      {offer && (
        <Button
          kind="primary"
          icon={Handshake}
          data-command="offer_business"
          onClick={() => setOffering(true)}
        >
          {t("move.offer_business")}
        </Button>
      )}
      {view.turn !== seat && (business || owner === seat) && <p class="soft">{t("lot.later")}</p>}
    </Sheet>
  );
}
