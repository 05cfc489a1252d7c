import { useMoney, useStateFor } from "tablee-kit";
import { useFinances } from "../previews";
import type { Finances, Town, TownControls } from "../wire";
import { keyOf, t } from "../words";
import { Debt } from "./Debt";
import { Holdings } from "./Holdings";
import { LotSheet } from "./LotSheet";

const PARTS = ["cash", "premises", "businesses", "shares"] as const;

function Fortune({ view, finances }: { view: Town; finances?: Finances }) {
  const money = useMoney();
  const parts = PARTS.filter((part) => part !== "premises" || view.terms.premises_for_sale);
  const figure = (amount?: number) => (amount === undefined ? "…" : money(amount));
  return (
    <section class="fr-worth paper">
      <h2>
        {t("worth")} <span>{figure(finances?.fortune)}</span>
      </h2>
      <div class="fr-bar" aria-hidden="true">
        {parts.map((part) => (
          <i key={part} data-part={part} style={{ flexGrow: Math.max(0, finances?.[part] ?? 0) }} />
        ))}
      </div>
      <dl>
        {parts.map((part) => (
          <div key={part} data-part={part}>
            <dt>{t(keyOf("part", part))}</dt>
            <dd>{figure(finances?.[part])}</dd>
          </div>
        ))}
      </dl>
      {finances?.loan && <p class="fr-fine">{t("loan.note", { money: money(finances.loan) })}</p>}
    </section>
  );
}

export function Assets(controls: TownControls) {
  const { view, seat } = controls;
  const [square, choose] = useStateFor<number>(view.turn === seat);
  return (
    <>
      <Debt {...controls} />
      <Fortune view={view} finances={useFinances(seat)} />
      <Holdings {...{ view, seat }} onChoose={choose} />
      {square !== undefined && (
        <LotSheet {...controls} square={square} onClose={() => choose(undefined)} />
      )}
    </>
  );
}
