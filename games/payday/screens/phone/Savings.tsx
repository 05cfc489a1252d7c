import { useState } from "preact/hooks";
import { Button, type Money, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { blocked, offered, playerAt } from "../wire";
import { signed, t } from "../words";
import { AmountForm } from "./AmountForm";
import { type Answer, opening } from "./Ask";
import { Balance } from "./Balance";
import { Consequence } from "./Consequence";
import type { Panel } from "./panel";

export function SavingsSheet({ panel, withdrawing }: { panel: Panel; withdrawing: boolean }) {
  const money = useMoney();
  const { view, seat, hand } = panel;
  const { savings, savings_interest, paydays_left } = playerAt(view, seat);
  const [deposit] = offered(hand, "deposit");
  const [withdraw] = offered(hand, "withdraw");
  const [takingOut, takeOut] = useState(withdrawing);
  return (
    <>
      <Balance sketch={MONEY.piggy} amount={money(savings)}>
        {t("savings.interest", { paydays: paydays_left, amount: signed(savings_interest, money) })}
      </Balance>
      {!withdrawing && <Obstacles {...panel} />}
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
          initial={withdraw.preview.needed}
          outcome={(command) => <Consequence withInterest seat={seat} command={command} />}
        />
      ) : (
        deposit && (
          <AmountForm
            key="deposit"
            panel={panel}
            action={deposit}
            label={t("savings.deposit.label")}
            verb={t("savings.deposit")}
            initial={deposit.preview.suggested[0]}
            shortcuts={deposit.preview.suggested}
            outcome={(command) => (
              <>
                <Consequence withInterest seat={seat} command={command} />{" "}
                {t("savings.fee", { fee: money(view.figures.savings.withdrawal_fee) })}
              </>
            )}
          />
        )
      )}
    </>
  );
}

/** Why money cannot go in, or come out. */
function Obstacles({ view, hand }: Panel) {
  const money = useMoney();
  const { last_day, withdrawal_fee } = view.figures.savings;
  const [deposit] = blocked(hand, "deposit");
  const [withdraw] = blocked(hand, "withdraw");
  const minimum = money(deposit?.choices?.amount.min ?? 0);
  return (
    <>
      {deposit && (
        <p class="soft">{t(`savings.closed.${deposit.reason}`, { day: last_day, minimum })}</p>
      )}
      {withdraw && <p class="soft">{t("savings.stuck", { fee: money(withdrawal_fee) })}</p>}
    </>
  );
}

/** Offers the savings book when the cash falls short of a question, or says why it cannot help. */
export function savingsInstead(panel: Panel, money: Money): Answer | undefined {
  const [withdraw] = [...offered(panel.hand, "withdraw"), ...blocked(panel.hand, "withdraw")];
  if (!withdraw?.preview.missing) return undefined;
  const isEnough = withdraw.preview.needed !== undefined;
  const fee = money(withdraw.cost);
  return opening(panel, "withdrawal", {
    children: t("act.withdraw"),
    smallPrint: t(isEnough ? "act.withdraw.small_print" : "act.withdraw.too_little", { fee }),
    disabled: !isEnough,
  });
}

/** A reminder, before the roll that may carry the player past the last day for deposits. */
export function lastDeposit(panel: Panel): Answer | undefined {
  const [deposit] = offered(panel.hand, "deposit");
  if (!deposit?.preview.last_call) return undefined;
  const children = (
    <>
      <Drawing of={MONEY.piggy} /> {t("act.deposit.last")}
    </>
  );
  return opening(panel, "deposit", { children });
}
