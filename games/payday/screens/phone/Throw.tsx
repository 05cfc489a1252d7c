/** A throw for a commission, a bill or the lottery. */
import { Dices } from "lucide";
import { useEffect } from "preact/hooks";
import { Button, Dice, useKept, useMoney } from "tablee-kit";
import { CardFace } from "../shows/CardFace";
import { Spotlight } from "../shows/Spotlight";
import { undecided } from "../shows/show";
import { type CardId, type ToThrow, throwers, type View } from "../wire";
import { briefSum, cardTitle, t } from "../words";
import { Others, playing, Subject } from "./Ask";
import type { Panel } from "./panel";

const ROLL = { type: "roll" };

/** On a shared screen, one tap can stand for the throws that follow, whichever seat makes them. */
const newThrowing = () => ({ isAll: false });

export function useEndOfThrowingAll(view: View): void {
  const throwing = useKept(newThrowing);
  if (throwers(view).length === 0) throwing.isAll = false;
}

interface Props {
  panel: Panel;
  decision: ToThrow;
  /** The game as far as it has been played out, so that no die shows before it has tumbled. */
  shown: View;
}

export function Throw({ panel, decision, shown }: Props) {
  const { view, send, shared } = panel;
  const throwing = useKept(newThrowing);
  useEffect(() => {
    if (throwing.isAll) send(ROLL);
  }, [view.lottery?.throws?.length]);
  const throwAll = () => {
    throwing.isAll = true;
    send(ROLL);
  };
  const show = undecided(shown);
  const hasMore = decision.purpose !== "bill" || view.payslip?.to_throw?.length !== 1;
  const label = t("act.throw", { purpose: decision.purpose });
  return (
    <>
      <Subject>
        {decision.purpose === "bill" ? (
          <Bill view={shown} id={decision.card} />
        ) : (
          show && <Spotlight view={shown} show={show} />
        )}
      </Subject>
      <Button
        kind="primary"
        {...playing(panel, ROLL, { children: label, class: "pd-roll", icon: Dices })}
      />
      <Others of={[shared && hasMore && { children: t("act.throw.all"), onClick: throwAll }]} />
    </>
  );
}

/** The bill, what each face would cost, and what the last throw did. */
function Bill({ view, id }: { view: View; id: CardId }) {
  const money = useMoney();
  const card = view.cards[id];
  const last = view.payslip?.bills.filter(({ die, cancelled }) => die && !cancelled).pop();
  return (
    <>
      {last?.die && (
        <p class="pd-note" data-spare="details">
          <Dice still values={[last.die]} />{" "}
          {t("act.throw.last", { card: cardTitle(last.card), amount: money(last.amount) })}
        </p>
      )}
      <CardFace view={view} id={id} />
      <ol class="pd-by-die">
        {("by_die" in card ? card.by_die : []).map((amount, index) => (
          <li key={amount}>
            <Dice still values={[index + 1]} />
            {briefSum(amount, money)}
          </li>
        ))}
      </ol>
    </>
  );
}
