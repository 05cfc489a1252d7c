import { useLayoutEffect } from "preact/hooks";
import { Button, type Money, settle, useMoney } from "../../../kit";
import { useTownPreview } from "../previews";
import { offerObject, who } from "../story";
import {
  type Move,
  movesAbout,
  type Offer,
  premisesOf,
  type Town,
  type TownControls,
} from "../wire";
import { t } from "../words";
import { Effects, Objection } from "./Effects";

function particulars(view: Town, asking: Offer, money: Money) {
  return {
    buyer: who(asking.buyer),
    seller: who(asking.seller),
    money: money(asking.amount),
    object: offerObject(asking, premisesOf(view, asking.square).business?.sector),
  };
}

function Payable({ move, asking, ...controls }: TownControls & { move: Move; asking: Offer }) {
  const money = useMoney();
  const { view, seat, hand, send } = controls;
  const { command, reason } = move;
  const preview = useTownPreview(seat, reason ? undefined : command);
  const isAdvised = hand.advice?.type === "pay_price" && hand.advice.offer === command.offer;
  // This button appears where "Withdraw" was, so a tap meant for that one must be ignored.
  useLayoutEffect(settle, []);
  return (
    <>
      <div class="fr-pending fr-list" role="status">
        <p>{t.rich("asking.received", particulars(view, asking, money))}</p>
        {!reason && <Effects {...{ view, preview }} />}
      </div>
      <div class={isAdvised ? "fr-main pinned" : "fr-moves"}>
        <Button
          kind={isAdvised ? "primary" : "plain"}
          data-command="pay_price"
          disabled={reason !== undefined}
          aside={money(asking.amount)}
          smallPrint={reason && <Objection code={reason} />}
          onClick={() => send(command)}
        >
          {t("move.pay_price")}
        </Button>
      </div>
    </>
  );
}

/** The asking prices that this player can pay with one tap, or has named and waits on. */
export function Askings(controls: TownControls) {
  const money = useMoney();
  const { view, seat, hand } = controls;
  return Object.entries(view.askings).map(([id, asking]) => {
    const [move] = movesAbout(hand, "pay_price", Number(id));
    if (move) return <Payable key={id} {...controls} {...{ move, asking }} />;
    return (
      asking.seller === seat && (
        <p key={id} class="fr-pending">
          {t.rich("asking.made", particulars(view, asking, money))}
        </p>
      )
    );
  });
}
