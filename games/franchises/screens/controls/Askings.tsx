/** The prices that sellers name when they decline an offer. */
import { useLayoutEffect } from "preact/hooks";
import { Button, type Money, settle, useMoney, useStateFor } from "tablee-kit";
import { useTownPreview } from "../previews";
import { lagsBehind } from "../scene";
import { offerObject, who } from "../story";
import {
  type Move,
  movesAbout,
  type Offer,
  premisesOf,
  type Town,
  type TownControls,
  type TownScene,
} from "../wire";
import { t } from "../words";
import { Effects, Objection } from "./Effects";

export interface Price {
  id: number;
  asking: Offer;
  move: Move;
  isAdvised: boolean;
}

function particulars(view: Town, asking: Offer, money: Money) {
  return {
    buyer: who(asking.buyer),
    seller: who(asking.seller),
    money: money(asking.amount),
    object: offerObject(asking, premisesOf(view, asking.square).business?.sector),
  };
}

/** The prices that this player is asked to pay, with the advised one first. */
export function pricesAsked({ view, hand }: TownControls): Price[] {
  return Object.entries(view.askings)
    .flatMap(([key, asking]) => {
      const id = Number(key);
      const isAdvised = hand.advice?.type === "pay_price" && hand.advice.offer === id;
      return movesAbout(hand, "pay_price", id).map((move) => ({ id, asking, move, isAdvised }));
    })
    .sort((one, other) => Number(other.isAdvised) - Number(one.isAdvised));
}

/** The price to ask about, and a way to put it aside. Without a price, that brings them all back. */
export function usePriceAsked(controls: TownControls, scene: TownScene) {
  const { view } = controls;
  const [aside = [], setAside] = useStateFor<number[]>(`${view.round} ${view.turn}`);
  const price = pricesAsked(controls).find(({ id }) => !aside.includes(id));
  const putAside = (one?: Price) => setAside(one && [...aside, one.id]);
  return [lagsBehind(scene, view) ? undefined : price, putAside] as const;
}

/** A question of its own, whose figures end on the button that pays. Give each its own `key`. */
export function PriceQuestion(props: TownControls & { price: Price; onPutAside(): void }) {
  const money = useMoney();
  const { view, seat, send, price, onPutAside } = props;
  const { command, reason } = price.move;
  const preview = useTownPreview(seat, reason ? undefined : command);
  // These buttons appear where others were, so a tap meant for one of those must be ignored.
  useLayoutEffect(settle, []);
  return (
    <section class="fr-question paper card pop">
      <h2 aria-live="polite">
        {t.rich("asking.received", particulars(view, price.asking, money))}
      </h2>
      {!reason && <Effects {...{ view, preview }} />}
      <Button
        kind={price.isAdvised ? "primary" : "plain"}
        data-command="pay_price"
        disabled={reason !== undefined}
        aside={money(price.asking.amount)}
        smallPrint={reason && <Objection code={reason} />}
        onClick={() => send(command)}
      >
        {t("move.pay_price")}
      </Button>
      <Button data-put-aside onClick={onPutAside}>
        {t("asking.put_aside")}
      </Button>
    </section>
  );
}

/** The prices that this player has named, and waits on. */
export function PricesNamed({ view, seat }: TownControls) {
  const money = useMoney();
  return Object.entries(view.askings).map(
    ([id, asking]) =>
      asking.seller === seat && (
        <p key={id} class="fr-pending">
          {t.rich("asking.made", particulars(view, asking, money))}
        </p>
      ),
  );
}
