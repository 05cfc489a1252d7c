import { Store } from "lucide";
import { useState } from "preact/hooks";
import { Button, useConfirm, useMoney, useTable } from "tablee-kit";
import { RescueSheet } from "../market";
import { ShareName } from "../market/ShareName";
import { useFinances } from "../previews";
import { playerOf, type Sale, type TownControls } from "../wire";
import { address, keyOf, t } from "../words";
import { Effects } from "./Effects";
import { useSale } from "./useSale";

function AdvisedSale({ sale, ...controls }: TownControls & { sale: Sale }) {
  const { view } = controls;
  const prices = useTable().quotes?.prices;
  const priced = sale.type === "sell_shares" ? { ...sale, limit: prices?.[sale.symbol] } : sale;
  const { preview, proceeds, sell } = useSale(controls, priced, { isAdvised: true });
  return (
    <>
      <div data-spare="details">
        <Effects ownOnly {...{ view, preview }} />
      </div>
      <div class="fr-main">
        <Button
          kind="primary"
          data-command={sale.type}
          aside={proceeds}
          smallPrint={
            sale.type === "sell_shares" ? (
              <ShareName view={view} symbol={sale.symbol} />
            ) : (
              "square" in sale && address(sale.square as number)
            )
          }
          onClick={sell}
        >
          {sale.type === "sell_shares"
            ? t("rescue.shares", { count: sale.quantity })
            : t(keyOf("move", sale.type))}
        </Button>
      </div>
    </>
  );
}

/** The end of a turn with negative cash: sell, if that can save the player, or go bankrupt. */
export function Overdraft(controls: TownControls) {
  const money = useMoney();
  const { view, seat, hand, send } = controls;
  const { cash } = playerOf(view, seat);
  const latest = useFinances(seat);
  // The figures from before a sale would advise that sale again.
  const { raisable, rescue } = latest?.cash === cash ? latest : {};
  const [isSelling, setSelling] = useState(false);
  const confirm = useConfirm();
  const isDoomed = raisable !== undefined && !rescue;
  const prospect =
    raisable !== undefined &&
    t("overdrawn.raisable", { enough: !isDoomed, money: money(raisable) });
  const canSell = hand.actions.some(({ command }) =>
    ["sell_shares", "sell_premises", "close_business"].includes(command.type),
  );
  const giveUp = async () => {
    const body = `${prospect || ""} ${t("ask.bankrupt.body")}`;
    const question = { title: t("ask.bankrupt"), body, yes: t("move.go_bankrupt") };
    if (await confirm({ ...question, isAdvised: isDoomed })) await send({ type: "go_bankrupt" });
  };
  return (
    <>
      <p class="fr-alert">
        {t("overdrawn", { money: money(-cash) })} {prospect}
      </p>
      {rescue && <AdvisedSale {...controls} sale={rescue} />}
      <div class={isDoomed ? "fr-main" : "fr-moves"}>
        {canSell && (
          <Button icon={Store} onClick={() => setSelling(true)}>
            {t("move.rescue")}
          </Button>
        )}
        <Button kind={isDoomed ? "primary" : "danger"} data-command="go_bankrupt" onClick={giveUp}>
          {t("move.go_bankrupt")}
        </Button>
      </div>
      {isSelling && <RescueSheet {...controls} onClose={() => setSelling(false)} />}
    </>
  );
}
