import type { ComponentChildren } from "preact";
import { Dice, type Money, PlayerName, Token, useMoney } from "tablee-kit";
import { LETTERS, MONEY } from "../art/cards";
import { sentence } from "../story";
import { isThrow, seatsOf, throwers, type View } from "../wire";
import { cardTitle, signed, t } from "../words";
import { CardFace } from "./CardFace";
import { Lottery } from "./Lottery";
import { DayNotice, Notice } from "./Notice";
import { Payslip } from "./Payslip";
import { Auction, Sale } from "./Sales";
import type { Show } from "./show";

export function Spotlight({ view, show }: { view: View; show: Show }) {
  const money = useMoney();
  switch (show.kind) {
    case "notice":
      return (
        <DayNotice key={`${show.seat}/${show.day}`} view={view} seat={show.seat} day={show.day} />
      );
    case "pot":
      return (
        <Notice key="pot" seat={show.seat} sketch={MONEY.coins} tone="prize" title={t("pot.won")}>
          {signed(show.amount, money)}
        </Notice>
      );
    case "shortfall":
      return (
        <Notice
          key="shortfall"
          seat={show.seat}
          sketch={MONEY.piggy}
          tone="expense"
          title={t("show.shortfall", { amount: money(show.amount) })}
        >
          {t("show.shortfall.choice")}
        </Notice>
      );
    case "gamble":
      return (
        <Notice
          key="gamble"
          seat={show.seat}
          sketch={LETTERS.clover}
          tone="gamble"
          title={t("kind.gamble")}
        >
          <Dice key={show.thrown.id} values={[show.thrown.die]} />{" "}
          {show.stake && signed(show.winnings || -show.stake, money)}
        </Notice>
      );
    case "cards":
      return (
        <div class="pd-hand">
          {show.cards.map((id) => (
            <CardFace key={id} view={view} id={id} stamp={show.stamps[id]} />
          ))}
        </div>
      );
    case "sale":
      return <Sale view={view} show={show} />;
    case "auction":
      return <Auction view={view} show={show} />;
    case "lottery":
      return <Lottery {...show} />;
    case "payslip":
      return <Payslip slip={show.slip} />;
  }
}

const THROWN_FOR: Show["kind"][] = ["sale", "lottery", "payslip"];

/** Whose throw the table waits for. Several are shown by their tokens, which take less room. */
function callToThrow(view: View): ComponentChildren {
  const seats = throwers(view);
  const decision = view.pending[seats[0] ?? -1];
  if (!isThrow(decision)) return undefined;
  return t.rich(`show.throw.${decision.purpose}`, {
    name: seats.map((seat) =>
      seats.length > 1 ? <Token key={seat} seat={seat} /> : <PlayerName key={seat} seat={seat} />,
    ),
    card: "card" in decision && <b>{cardTitle(decision.card)}</b>,
  });
}

/**
 * Whose show it is and why, for as long as it stays up: the next turn may have begun. The board
 * calls on the room to play; a phone that shows a caption has no control to play with.
 */
export function caption(
  show: Show,
  view: View,
  audience: "room" | "onlooker",
  money: Money,
): ComponentChildren {
  const call = THROWN_FOR.includes(show.kind) && callToThrow(view);
  if (call) return call;
  switch (show.kind) {
    case "notice":
      return sentence({ type: "square", ...show }, view, money);
    case "cards": {
      const name = <PlayerName seat={show.seat} />;
      if (view.pending[show.seat]?.type === "unsold") return t.rich("show.unsold", { name });
      const kind = show.cards.map((id) => view.cards[id]?.kind)[0];
      return t.rich("show.cards", { name, kind });
    }
    case "payslip":
      return t.rich("show.payslip", { name: <PlayerName seat={show.slip.seat} /> });
    case "lottery":
      if (show.winner === undefined && view.figures.lottery_roll_off) {
        return t("show.lottery.roll_off");
      }
      return show.winner === undefined
        ? t(show.thrown ? "show.lottery.rolling" : "show.lottery", { audience })
        : t.rich("show.lottery.won", { name: <PlayerName seat={show.winner} /> });
    case "auction":
      if (show.winner !== undefined) {
        const amount = show.bids?.[show.winner] ?? 0;
        return sentence(
          { type: "auction_won", seat: show.winner, card: show.card, amount },
          view,
          money,
        );
      }
      if (show.bidders.length === 0) return t("show.auction.alone");
      if (seatsOf(show.throws).length > 0) return t("show.auction.tie");
      return show.bids
        ? t("event.auction_revealed", { bids: seatsOf(show.bids).length })
        : t("show.auction.open", { audience });
    case "sale":
      if (show.winner !== undefined) {
        return t.rich("show.commission.won", { name: <PlayerName seat={show.winner} /> });
      }
      if (show.rivals.length > 0) return t("event.commission_opened", { tie: false });
      return sentence({ ...show, type: "sold", amount: show.amount ?? 0 }, view, money);
    case "pot":
    case "gamble":
    case "shortfall":
      return undefined;
  }
}
