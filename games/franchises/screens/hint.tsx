/** Why a move is advised, in words. */
import { type HintWords, withAmounts } from "tablee-kit";
import { keyOf, t } from "./words";

/** Every other figure is an amount. */
const COUNTS = ["shops"];

const inWords: HintWords = ({ reason, figures }, money) =>
  t(keyOf("hint.why", `${reason}`), withAmounts(figures, COUNTS, money));

export default inWords;
