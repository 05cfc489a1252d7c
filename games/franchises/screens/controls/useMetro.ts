import { useEffect, useState } from "preact/hooks";
import { moveOf, type TownControls } from "../wire";

const WAIT_MS = 900;

/** A "+1" leaves nothing to decide, so the device that rolled it rolls again by itself. */
export function useMetro({ hand, send }: TownControls, waiting: boolean) {
  const [rolls, setRolls] = useState(0);
  const owed = moveOf(hand, "roll_white") !== undefined;
  const roll = async () => setRolls((await send({ type: "roll_white" })) ? rolls + 1 : 0);
  useEffect(() => {
    if (rolls === 0 || waiting) return;
    if (!owed) return setRolls(0);
    const timer = setTimeout(roll, WAIT_MS);
    return () => clearTimeout(timer);
  }, [rolls, waiting, owed]);
  return { riding: rolls > 0 && owed, roll };
}
