import { useState } from "preact/hooks";
import { Button, money } from "../../../kit";
import { MONEY } from "../art/cards";
import { type Action, offered, playerAt } from "../wire";
import { signed, t } from "../words";
import { AmountForm } from "./AmountForm";
import { Balance } from "./Balance";
import type { Panel } from "./panel";

const MOST_SHORTCUTS = 3;

function interestAfter(action: Action<"deposit"> | Action<"withdraw">, amount: number): string {
  const reached = Math.max(
    ...Object.keys(action.preview.interest_from)
      .map(Number)
      .filter((from) => from <= amount),
  );
  return money(action.preview.interest_from[reached] ?? 0);
}

export function SavingsSheet({ panel, withdrawing }: { panel: Panel; withdrawing: boolean }) {
  const { view, seat, hand } = panel;
  const player = playerAt(view, seat);
  const terms = view.figures.savings;
  const [deposit] = offered(hand, "deposit");
  const [withdraw] = offered(hand, "withdraw");
  const [takingOut, takeOut] = useState(withdrawing);
  // The least deposits that raise the interest.
  const rewarding = Object.entries(deposit?.preview.interest_from ?? {})
    .filter(([, interest]) => interest > player.savings_interest)
    .map(([amount]) => Number(amount));
  const fee = money(terms.withdrawal_fee);
  return (
    <>
      <Balance sketch={MONEY.piggy} amount={money(player.savings)}>
        {t("savings.interest", { amount: signed(player.savings_interest) })}
      </Balance>
      {deposit && withdraw && (
        <div class="pd-others">
          <Button repeatable aria-pressed={!takingOut} onClick={() => takeOut(false)}>
            {t("savings.deposit")}
          </Button>
          <Button repeatable aria-pressed={takingOut} onClick={() => takeOut(true)}>
            {t("savings.withdraw")}
          </Button>
        </div>
      )}
      {withdraw && (takingOut || !deposit) ? (
        <AmountForm
          key="withdraw"
          panel={panel}
          action={withdraw}
          label={t("savings.withdraw.label")}
          verb={t("savings.withdraw")}
          initial={withdraw.preview.needed ?? withdraw.choices.amount.max}
          outcome={(amount) =>
            t("savings.withdraw.hint", {
              fee: money(withdraw.cost),
              interest: interestAfter(withdraw, amount),
            })
          }
        />
      ) : (
        deposit && (
          <AmountForm
            key="deposit"
            panel={panel}
            action={deposit}
            label={t("savings.deposit.label")}
            verb={t("savings.deposit")}
            initial={rewarding[0]}
            shortcuts={rewarding.slice(0, MOST_SHORTCUTS)}
            outcome={(amount) =>
              t("savings.deposit.hint", { fee, interest: interestAfter(deposit, amount) })
            }
          />
        )
      )}
      {!deposit && (
        <p class="soft">
          {t("savings.closed", { day: terms.last_day, minimum: money(terms.minimum) })}
        </p>
      )}
    </>
  );
}

/** Offers the savings book in place of a loan. */
export function WithdrawFirst({ hand, open }: Panel) {
  const [withdraw] = offered(hand, "withdraw");
  if (!withdraw) return null;
  return (
    <Button
      data-opens="withdrawal"
      hint={t("act.withdraw.hint", { fee: money(withdraw.cost) })}
      onClick={() => open("withdrawal")}
    >
      {t("act.withdraw")}
    </Button>
  );
}

/** For a player who is asked only because their savings would let them take part. */
export function NeedsCash(panel: Panel) {
  return (
    <>
      <p class="pd-note">{t("act.short")}</p>
      <WithdrawFirst {...panel} />
    </>
  );
}
