/** Why a move is advised, in words. */
import { type HintWords, withAmounts } from "tablee-kit";
import type { Message } from "./wire";
import { t } from "./words";

/** Every other figure is an amount. */
const COUNTS = ["percent"];

const inWords: HintWords = ({ reason, figures }, money) =>
  t(`hint.why.${reason}` as Message, withAmounts(figures, COUNTS, money));

export default inWords;
