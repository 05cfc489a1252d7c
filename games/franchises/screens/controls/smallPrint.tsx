/** The small print of a move's button, in figures that the rules supply. */
import { type Money, Previewed, type Seat, useMoney } from "tablee-kit";
import { useTownPreview } from "../previews";
import { type Move, playerOf, type TownControls, type TownForecast } from "../wire";
import { t } from "../words";
import { Objection } from "./Effects";

function endOfTurn({ events, before, after, stop }: TownForecast, money: Money): string {
  const happens = (type: string) => events.some((event) => event.type === type);
  const lapse = happens("lapsed") ? t("small_print.end_turn.offers") : "";
  if (stop) return `${t("small_print.end_turn.unpriced")} ${lapse}`;
  if (happens("game_over")) {
    return `${t("small_print.end_turn.game", { money: money(after.fortune) })} ${lapse}`;
  }
  const rent = before.cash !== after.cash;
  return `${rent ? t("small_print.end_turn.rent", { money: money(after.cash) }) : ""} ${lapse}`;
}

function EndOfTurn({ seat }: { seat: Seat }) {
  const money = useMoney();
  return (
    <Previewed preview={useTownPreview(seat, { type: "end_turn" })}>
      {(known) => !known.refusal && endOfTurn(known, money).trim()}
    </Previewed>
  );
}

export function smallPrintFor(
  { command, preview = {}, reason }: Move,
  controls: TownControls,
  money: Money,
) {
  const { view, seat } = controls;
  if (reason) return <Objection code={reason} />;
  const { consumption = 0, networks = {}, best_visit = [0, 0], rent = 0, tenant } = preview;
  switch (command.type) {
    case "roll_black":
      return t("small_print.roll_black");
    case "end_turn":
      return <EndOfTurn seat={seat} />;
    case "buy_premises":
      return t("small_print.buy_premises", {
        tenant: tenant === undefined ? "none" : tenant === seat ? "you" : "other",
        rent: money(rent),
      });
    case "open_business": {
      const best = Math.max(consumption, ...Object.values(networks).map(([, pays]) => pays));
      return t("small_print.open_business", { money: money(best), more: best > consumption });
    }
    case "upgrade": {
      const now = view.premises[playerOf(view, seat).square]?.business?.consumption ?? 0;
      return t("small_print.upgrade", { now: money(now), money: money(consumption) });
    }
    case "create_brand":
      return t("small_print.create_brand", {
        now: money(best_visit[0]),
        money: money(best_visit[1]),
      });
    default:
      return undefined;
  }
}
