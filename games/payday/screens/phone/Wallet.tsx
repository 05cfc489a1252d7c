import { Button, Part, Sheet, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import { CardFace } from "../shows/CardFace";
import { isInLastMonth, offered, playerAt, type View } from "../wire";
import { moneyRange, t } from "../words";
import { Others } from "./Ask";
import { AuctionSheet, BidSheet } from "./Auction";
import { Balance } from "./Balance";
import { betting, GambleSheet } from "./Chance";
import { Fortune } from "./Glance";
import type { Panel, SheetName } from "./panel";
import { SavingsSheet } from "./Savings";
import { RepaySheet } from "./Settle";

/** The buttons at the foot of the phone. Their figures come from `shown`, in time with the TV. */
export function Wallet({ panel, shown }: { panel: Panel; shown: View }) {
  const money = useMoney();
  const { savings, debt, mail, insurance, deals } = playerAt(shown, panel.seat);
  const invitation = savings === 0 && offered(panel.hand, "deposit").length > 0;
  const pockets = [
    ["savings", MONEY.piggy, invitation ? t("wallet.save") : money(savings)],
    ["loans", MONEY.ballAndChain, money(debt)],
    ["mail", DAYS.twoLetters, mail.length + insurance.length],
    ["deals", DAYS.tag, deals.length],
  ] as const;
  const hasBook = shown.figures.savings.allowed !== "never";
  return (
    <nav class="pd-wallet" aria-label={t("wallet")}>
      {pockets.slice(hasBook ? 0 : 1).map(([pocket, sketch, figure]) => (
        <Button key={pocket} data-opens={pocket} onClick={() => panel.open(pocket)}>
          <Drawing of={sketch} />
          <span>{t(`wallet.${pocket}`)}</span>{" "}
          <b key={figure} class="pop">
            {figure}
          </b>
        </Button>
      ))}
    </nav>
  );
}

export function OpenSheet({ panel, sheet }: { panel: Panel; sheet: SheetName }) {
  const [title, body] = contents(panel, sheet);
  return (
    <Sheet title={t(title)} onClose={() => panel.open()}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={sheet} class="pd-sheet" tabIndex={0}>
        <Part>{body}</Part>
      </div>
    </Sheet>
  );
}

function contents(panel: Panel, sheet: SheetName) {
  switch (sheet) {
    case "savings":
    case "deposit":
    case "withdrawal":
      return [
        "savings.title",
        <SavingsSheet panel={panel} withdrawing={sheet === "withdrawal"} />,
      ] as const;
    case "loans":
      return ["wallet.loans", <Loans {...panel} />] as const;
    case "mail":
      return ["wallet.mail", <Mail {...panel} />] as const;
    case "deals":
      return ["deals.title", <Deals {...panel} />] as const;
    case "gamble":
      return ["kind.gamble", <GambleSheet {...panel} />] as const;
    case "repay":
      return ["act.repay.title", <RepaySheet {...panel} />] as const;
    case "auction":
      return ["act.auction.title", <AuctionSheet {...panel} />] as const;
    case "bid":
      return ["show.auction", <BidSheet {...panel} />] as const;
  }
}

function Loans({ view, seat }: Panel) {
  const money = useMoney();
  const player = playerAt(view, seat);
  const { amount, interest } = view.figures.loan;
  const costs = [
    ["loans.interest", player.finished ? 0 : player.loan_interest],
    ["loans.later_interest", player.later_interest],
    ["loans.repayment", player.repayment],
  ] as const;
  return (
    <>
      <Balance sketch={MONEY.ballAndChain} amount={money(player.debt)}>
        {t("loans.debt", { count: player.loans })}
      </Balance>
      <dl class="pd-costs">
        {costs
          .filter(([, cost]) => cost > 0)
          .map(([label, cost]) => (
            <div key={label}>
              <dt>{t(label)}</dt>
              <dd>{money(cost)}</dd>
            </div>
          ))}
      </dl>
      <p>
        {t(isInLastMonth(view, seat) ? "loans.about.last_month" : "loans.about", {
          amount: money(amount),
          interest: money(interest),
        })}
      </p>
      <Fortune {...player} />
    </>
  );
}

function Mail(panel: Panel) {
  const money = useMoney();
  const { view, seat } = panel;
  const { mail, insurance, covered, bills } = playerAt(view, seat);
  const cards = [...insurance, ...mail];
  return (
    <>
      <Balance sketch={DAYS.twoLetters} amount={moneyRange(bills.min, bills.max, money)}>
        {t(cards.length ? "mail.due" : "mail.none")}
      </Balance>
      <Others of={[betting(panel, money)]} />
      {cards.map((id) => (
        <CardFace
          key={id}
          view={view}
          id={id}
          stamp={covered.includes(id) ? "covered" : undefined}
        />
      ))}
    </>
  );
}

function Deals({ view, seat }: Panel) {
  const { deals, can_sell } = playerAt(view, seat);
  const isSellable = can_sell || view.pending[seat]?.type === "sale";
  const about = isSellable ? "deals.about" : "deals.unsellable";
  return (
    <>
      <p>{t(deals.length ? about : "deals.none")}</p>
      {deals.map((id) => (
        <CardFace key={id} view={view} id={id} unsellable={!isSellable} />
      ))}
    </>
  );
}
