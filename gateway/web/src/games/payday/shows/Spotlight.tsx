import { Dice, money, PlayerName } from "../../../kit";
import { LETTERS, MONEY } from "../art/cards";
import type { Card, View } from "../wire";
import { signed, t } from "../words";
import { CardFace } from "./CardFace";
import { Lottery } from "./Lottery";
import { DayNotice, Notice } from "./Notice";
import { Payslip } from "./Payslip";
import { Auction, Sale } from "./Sales";
import type { Show, ShowOf } from "./show";

export function Spotlight({ view, show }: { view: View; show: Show }) {
  switch (show.kind) {
    case "notice":
      return (
        <DayNotice key={`${show.seat}/${show.day}`} view={view} seat={show.seat} day={show.day} />
      );
    case "pot":
      return (
        <Notice key="pot" seat={show.seat} sketch={MONEY.coins} tone="prize" title={t("pot.won")}>
          {signed(show.amount)}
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
          {show.stake && signed(show.winnings || -show.stake)}
        </Notice>
      );
    case "cards":
      return <Cards view={view} show={show} />;
    case "sale":
      return <Sale view={view} show={show} />;
    case "auction":
      return <Auction view={view} show={show} />;
    case "lottery":
      return <Lottery {...show} />;
    case "payslip":
      return <Payslip slip={show.slip} settled={show.settled} />;
  }
}

function caption(card: Card | undefined) {
  if (card?.kind === "deal") return "show.deal";
  return card?.kind === "windfall" || card?.kind === "mishap" ? "show.event" : "show.mail";
}

function Cards({ view, show }: { view: View; show: ShowOf<"cards"> }) {
  const [first] = show.cards.map((id) => view.cards[id]);
  const unsold = view.pending[show.seat]?.type === "unsold";
  return (
    <div class="pd-draw">
      <p class="pd-caption">
        {t.rich(unsold ? "show.unsold" : caption(first), { name: <PlayerName seat={show.seat} /> })}
      </p>
      <div class="pd-hand">
        {show.cards.map((id) => (
          <CardFace key={id} view={view} id={id} stamp={show.stamps[id]} />
        ))}
      </div>
    </div>
  );
}
