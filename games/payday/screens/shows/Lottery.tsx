import { Dice, type Seat, Token, useColour, useMoney } from "tablee-kit";
import { Drawing } from "../art/Drawing";
import { DAYS } from "../art/days";
import { t } from "../words";
import type { ShowOf } from "./show";

export const FACES = [1, 2, 3, 4, 5, 6];

export function Lottery({ jackpot, numbers, thrown, winner }: ShowOf<"lottery">) {
  const money = useMoney();
  return (
    <div class="pd-lottery pd-panel paper pd-is-lottery">
      <header>
        {thrown ? <Dice key={thrown.id} values={[thrown.die]} /> : <Drawing of={DAYS.balls} />}
        <div>
          <span>{t("square.lottery")}</span>
          <b>{money(jackpot)}</b>
        </div>
      </header>
      <ol class="pd-balls">
        {FACES.map((face) => {
          const seat = numbers[face];
          const isDrawn = winner === undefined ? thrown?.die === face : seat === winner;
          return (
            <li key={face} class={isDrawn ? "pd-drawn" : ""}>
              {seat === undefined ? (
                <b class="pd-ball">{face}</b>
              ) : (
                <Entry face={face} seat={seat} />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function Entry({ face, seat }: { face: number; seat: Seat }) {
  return (
    <>
      <b class="pd-ball pd-taken" style={{ "--colour": useColour(seat) }}>
        {face}
      </b>
      <Token seat={seat} />
    </>
  );
}
