/** A card changing hands, beside the players who vie for it or for its commission. */
import type { ComponentChildren } from "preact";
import { Dice, PlayerName, type Seat, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import type { View } from "../wire";
import { signed, t } from "../words";
import { BlankDie } from "./BlankDie";
import { CardFace } from "./CardFace";
import type { RollOff, ShowOf } from "./show";

export function Sale({ view, show }: { view: View; show: ShowOf<"sale"> }) {
  const money = useMoney();
  const card = view.cards[show.card];
  const { rivals, amount } = show;
  const toThrow = (seat: Seat) =>
    show.winner === undefined && !(seat in show.throws) && <BlankDie />;
  return (
    <div class="pd-sale">
      <CardFace view={view} id={show.card} stamp={amount ? "sold" : "bought"} />
      <div class="pd-rivals pd-panel paper pd-is-sale">
        <header>
          <Drawing of={DAYS.stall} />
          <div>
            <PlayerName seat={show.seat} />
            <b>{amount ? signed(amount, money) : t("face.commission")}</b>
          </div>
        </header>
        {card.kind === "deal" && rivals.length > 0 && (
          <p>{t("show.commission", { amount: money(card.commission) })}</p>
        )}
        <Rivals seats={rivals} rollOff={show} status={toThrow} />
      </div>
    </div>
  );
}

export function Auction({ view, show }: { view: View; show: ShowOf<"auction"> }) {
  const money = useMoney();
  const envelope = (seat: Seat) => {
    const bid = show.bids?.[seat];
    if (bid) return <b class="pd-bid">{money(bid)}</b>;
    if (show.timed_out?.includes(seat))
      return <span class="soft">{t("show.auction.timed_out")}</span>;
    if (show.bids) return <span class="soft">{t("show.auction.passed")}</span>;
    if (seat in view.pending) return <span class="soft">{t("show.auction.thinking")}</span>;
    return (
      <span class="pop">
        {t("show.auction.sealed")} <Drawing of={DAYS.oneLetter} />
      </span>
    );
  };

  return (
    <div class="pd-sale">
      <CardFace view={view} id={show.card} stamp={show.winner === undefined ? undefined : "sold"} />
      <div class="pd-rivals pd-panel paper pd-is-deal">
        <header>
          <Drawing of={MONEY.gavel} />
          <div>
            <PlayerName seat={show.seller} />
            <b>{t("show.auction")}</b>
          </div>
        </header>
        <p>
          {show.bidders.length
            ? t("show.auction.minimum", { amount: money(show.minimum) })
            : t("show.auction.alone")}
        </p>
        <Rivals seats={show.bidders} rollOff={show} status={envelope} />
      </div>
    </div>
  );
}

interface RivalsProps {
  seats: Seat[];
  rollOff: RollOff;
  status?(seat: Seat): ComponentChildren;
}

function Rivals({ seats, rollOff: { throws, winner }, status }: RivalsProps) {
  return (
    <ul>
      {seats.map((seat, index) => {
        const thrown = throws[seat];
        return (
          <li key={seat} class={seat === winner ? "pd-winner" : ""} style={{ "--order": index }}>
            <PlayerName seat={seat} />
            {seat === winner && <Drawing of={DAYS.trophy} />}
            {status?.(seat)}
            {thrown && <Dice key={thrown.id} values={[thrown.die]} />}
          </li>
        );
      })}
    </ul>
  );
}
