import { useLayoutEffect, useRef } from "preact/hooks";
import type { Account, Transfer } from "../../core/protocol";
import { isTransfer } from "../../core/transfers";
import { isUndone, paymentsOf } from "../../core/undoing";
import { useMoney, useScene } from "../../kit/sitting";
import "./stage.css";

/** A narrow screen hides the stage, and with it the bank and the pot. */
function centre(account: Account): string {
  const marked = document.querySelector(`[data-account="${account}"]`);
  const place = marked?.getClientRects().length ? marked : document.querySelector("main");
  const { x, y, width, height } = (place ?? document.body).getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

function Flight({ transfer, ms }: { transfer: Transfer; ms: number }) {
  const money = useMoney();
  const flight = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const style = flight.current?.style;
    style?.setProperty("--from", centre(transfer.from));
    style?.setProperty("--to", centre(transfer.to));
  }, [transfer.from, transfer.to]);
  return (
    <div
      ref={flight}
      class="flight"
      data-overlay
      style={{ "--beat": `${Math.min(ms, 1400)}ms` }}
      aria-hidden="true"
    >
      <i />
      <i />
      <i />
      <b>{money(transfer.amount)}</b>
    </div>
  );
}

/** Banknotes from payer to payee, for as long as a transfer is on show, and back for an undo. */
export function FlyingMoney() {
  const { beat } = useScene();
  if (beat && isUndone(beat.event)) {
    const flights = paymentsOf(beat.event).map((paid, index) => {
      const transfer = { ...paid, from: paid.to, to: paid.from };
      return <Flight key={`${beat.id}.${index}`} transfer={transfer} ms={beat.ms} />;
    });
    return <>{flights}</>;
  }
  if (!beat || !isTransfer(beat.event)) return null;
  return <Flight key={beat.id} transfer={beat.event} ms={beat.ms} />;
}
