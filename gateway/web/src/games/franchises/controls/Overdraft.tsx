import { Store } from "lucide";
import { useState } from "preact/hooks";
import { Button, useConfirm, useMoney } from "../../../kit";
import { RescueSheet } from "../market";
import { useFinances } from "../previews";
import { playerOf, type TownControls } from "../wire";
import { t } from "../words";

/** The end of a turn with negative cash: sell, if that can save the player, or go bankrupt. */
export function Overdraft(controls: TownControls) {
  const money = useMoney();
  const { view, seat, hand, send } = controls;
  const finances = useFinances(seat);
  const [isSelling, setSelling] = useState(false);
  const confirm = useConfirm();
  const debt = money(-playerOf(view, seat).cash);
  const isDoomed = finances?.raisable !== undefined && !finances.rescue;
  const prospect =
    finances?.raisable !== undefined &&
    t("overdrawn.raisable", { enough: !isDoomed, money: money(finances.raisable) });
  const canSell = hand.actions.some(({ command }) =>
    ["sell_shares", "sell_premises", "close_business"].includes(command.type),
  );
  const giveUp = async () => {
    const body = `${prospect || ""} ${t("ask.bankrupt.body")}`;
    if (await confirm({ title: t("ask.bankrupt"), body, yes: t("move.go_bankrupt") })) {
      await send({ type: "go_bankrupt" });
    }
  };
  const rescue = (
    <Button kind={isDoomed ? "plain" : "primary"} icon={Store} onClick={() => setSelling(true)}>
      {t("move.rescue")}
    </Button>
  );
  const bankruptcy = (
    <Button kind="danger" data-command="go_bankrupt" onClick={giveUp}>
      {t("move.go_bankrupt")}
    </Button>
  );
  return (
    <>
      <p class="fr-alert">
        {t("overdrawn", { money: debt })} {prospect}
      </p>
      <div class="fr-main pinned">{canSell && !isDoomed ? rescue : bankruptcy}</div>
      {canSell && <div class="fr-moves">{isDoomed ? rescue : bankruptcy}</div>}
      {isSelling && (
        <RescueSheet {...controls} advised={finances?.rescue} onClose={() => setSelling(false)} />
      )}
    </>
  );
}
