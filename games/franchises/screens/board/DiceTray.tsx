import { Dice, type Roll } from "tablee-kit";
import type { Shown } from "../scene";

interface Props {
  white?: Shown<Roll>;
  black?: Shown<Roll>;
}

const Unrolled = () => <span class="fr-unrolled" />;

/** This turn's three dice, with an outline for each that is still to be rolled. */
export function DiceTray({ white, black }: Props) {
  return (
    <div class="fr-tray">
      {white ? (
        <Dice key={white.id} values={white.event.dice} />
      ) : (
        <>
          <Unrolled />
          <Unrolled />
        </>
      )}
      {black ? <Dice key={black.id} values={black.event.dice} dark /> : <Unrolled />}
    </div>
  );
}
