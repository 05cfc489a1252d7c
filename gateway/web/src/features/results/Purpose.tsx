import type { Line } from "../../core/accounts";
import type { Seat } from "../../core/protocol";
import { useMoney } from "../../kit/sitting";
import { AsPlayed } from "../story/AsPlayed";
import { explainer } from "../story/sentences";
import type { TableAccounts } from "./tableAccounts";

/** What a payment was for, in the game's words and from the side of `seat`. */
export function Purpose({ line, seat, of }: { line: Line; seat: Seat; of: TableAccounts }) {
  const money = useMoney();
  return (
    <AsPlayed at={line.version}>
      {explainer(of.game, of.table.game)(line.payment, seat, line.move, of.view, money)}
    </AsPlayed>
  );
}
