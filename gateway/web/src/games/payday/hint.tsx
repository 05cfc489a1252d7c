/** The hard bot's move and its reason, in words. */
import { type HintWords, type Money, type Seat, withAmounts } from "../../kit";
import type { CardId, Message, View } from "./wire";
import { cardTitle, t } from "./words";

/** Every other figure is an amount. */
const COUNTS = ["percent", "faces", "multiplier", "day"];

interface Fields {
  type: string;
  card?: CardId;
  amount?: number;
  loans?: number;
  number?: number;
}

function moveInWords(
  { type, amount = 0, loans, number, ...command }: Fields,
  view: View,
  seat: Seat,
  money: Money,
) {
  const decision = view.pending[seat];
  const card =
    command.card ?? (decision && "card" in decision ? decision.card : view.auction?.card);
  return t.rich(`hint.move.${type}` as Message, {
    question: decision?.type,
    card: card && cardTitle(card),
    money: money(amount),
    loans,
    number,
  });
}

const inWords: HintWords<View> = (hint, view, seat, money) => ({
  move: moveInWords(hint.command, view, seat, money),
  reason: t(`hint.why.${hint.reason}` as Message, withAmounts(hint.figures, COUNTS, money)),
});

export default inWords;
