import { Handshake } from "lucide";
import { Button, Sheet, useMoney, useStateFor } from "tablee-kit";
import { blockedOf, type Move, moveOf, playerOf, premisesOf, type TownControls } from "../wire";
import { address, keyOf, t } from "../words";
import { Effects, Objection } from "./Effects";
import { LotSummary } from "./LotSummary";
import { OfferSheet } from "./OfferSheet";
import { useSale } from "./useSale";

interface Props extends TownControls {
  square: number;
  onClose(): void;
  onOffered?(): void;
}

const SALES = ["sell_premises", "close_business"] as const;

function SaleToBank({
  type,
  square,
  onClose,
  ...controls
}: Props & { type: (typeof SALES)[number] }) {
  const { preview, proceeds, sell } = useSale(controls, { type, square });
  return (
    <section class="fr-list">
      <Button
        data-command={type}
        aside={proceeds}
        onClick={async () => (await sell()) && onClose()}
      >
        {t(keyOf("move", type))}
      </Button>
      <Effects view={controls.view} preview={preview} />
    </section>
  );
}

/** One address, and what can be done about it from anywhere. */
export function LotSheet({ square, onClose, onOffered = onClose, ...controls }: Props) {
  const money = useMoney();
  const { view, seat, hand } = controls;
  const { owner, business } = premisesOf(view, square);
  const here = (move?: Move) => (move?.choices?.square?.includes(square) ? move : undefined);
  const offer = here(moveOf(hand, "offer_business"));
  const reason = here(blockedOf(hand, "offer_business"))?.reason;
  const [offering, setOffering] = useStateFor<boolean>(offer && business?.operator);
  if (offering && offer) {
    return <OfferSheet {...controls} move={offer} {...{ square, onClose }} onSent={onOffered} />;
  }
  const mustWait = view.turn !== seat && !playerOf(view, seat).bankrupt;
  return (
    <Sheet title={address(square)} onClose={onClose}>
      <LotSummary addressed {...{ view, square, seat }} />
      {business && business.operator !== owner && view.terms.rent_percent > 0 && (
        <p>{t("lot.rent", { rent: money(view.board.rent[square] ?? 0) })}</p>
      )}
      {SALES.map(
        (type) =>
          here(moveOf(hand, type)) && (
            <SaleToBank key={type} {...controls} {...{ type, square, onClose }} />
          ),
      )}
      {(offer || reason) && (
        <Button
          icon={Handshake}
          data-command="offer_business"
          disabled={!offer}
          smallPrint={reason && <Objection code={reason} />}
          onClick={() => setOffering(true)}
        >
          {t("move.offer_business")}
        </Button>
      )}
      {mustWait && (business || owner === seat) && (
        <p class="soft">{t(hand.played_last ? "played_last" : "lot.later")}</p>
      )}
    </Sheet>
  );
}
