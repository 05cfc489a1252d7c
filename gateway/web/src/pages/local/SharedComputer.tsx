import { EyeOff } from "lucide";
import { useRef, useState } from "preact/hooks";
import { type Decision, isSameDecision } from "../../core/controls";
import type { Seat } from "../../core/protocol";
import { awaited } from "../../core/seats";
import { FlyingMoney } from "../../features/board/FlyingMoney";
import { Stage } from "../../features/board/Stage";
import { Paused } from "../../features/board/Status";
import { Aids } from "../../features/controls/Aids";
import { ControlBox } from "../../features/controls/ControlBox";
import { SeatControls } from "../../features/controls/SeatControls";
import { useControls } from "../../features/controls/useControls";
import { Standings, usePlayers } from "../../features/players/Standings";
import { Latest } from "../../features/story/Latest";
import { BigScreen } from "../../features/table/BigScreen";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { PlayerName, Token, useColour } from "../../kit/Player";
import { useMoney, useScene, useSitting } from "../../kit/sitting";

/** It follows the scene, so a player keeps the controls until their move has been played out. */
function useSeatDue(): Seat | undefined {
  const { game, mine } = useSitting();
  return awaited(game, useScene().view).find((seat) => mine.includes(seat));
}

/** The seat that has the controls: whoever must act, unless another asks for them meanwhile. */
function useHolder(): [Seat | undefined, (seat: Seat) => void] {
  const { mine } = useSitting();
  // Someone may be seated for the next game while this one's last move plays out.
  const seats = usePlayers()
    .map(({ seat }) => seat)
    .filter((seat) => mine.includes(seat));
  const due = useSeatDue();
  const last = useRef<{ due?: Seat; holder?: Seat }>({});
  const [, redraw] = useState({});
  if (due !== last.current.due) last.current = { due, holder: due ?? last.current.holder };
  const pick = (holder: Seat) => {
    last.current = { due, holder };
    redraw({});
  };
  return [seats.find((seat) => seat === last.current.holder) ?? seats[0], pick];
}

/** A seat's secrets stay covered until the others look away, which they do for one decision. */
function useCover(seat: Seat): { isCovered: boolean; uncover?(): void } {
  const { game } = useSitting();
  const controls = useControls(seat);
  const [uncovered, setUncovered] = useState<Decision>();
  const isSecret = controls?.shared && game.isSecret?.(controls.view, controls.hand);
  // Everyone looks back to watch a move play out.
  const isAlone =
    isSecret &&
    uncovered &&
    !controls.isOutdated &&
    (game.runsAhead || isSameDecision(game, uncovered, controls));
  if (uncovered && !isAlone) setUncovered(undefined);
  if (!isSecret || isAlone) return { isCovered: false };
  return {
    isCovered: true,
    uncover: controls.isOutdated ? undefined : () => setUncovered(controls),
  };
}

function Desk({ seat, onPick }: { seat: Seat; onPick(seat: Seat): void }) {
  const money = useMoney();
  const { game, quotes } = useSitting();
  const { isCovered, uncover } = useCover(seat);
  const due = useSeatDue() ?? seat;
  const player = <PlayerName seat={seat} token={false} />;
  return (
    <>
      <h2 class="seat-bar" style={{ "--colour": useColour(seat) }}>
        <Token seat={seat} />
        {player}
        <b>{money(game.standing(useScene().view, seat, quotes).cash)}</b>
      </h2>
      <ControlBox>
        {due !== seat && (
          <Button onClick={() => onPick(due)}>
            {t.rich("pass.back", { player: <PlayerName seat={due} /> })}
          </Button>
        )}
        {isCovered ? <Aids /> : <SeatControls seat={seat} />}
        {uncover && (
          <section class="interlude paper card stack pop" data-pass>
            <Token seat={seat} />
            <h2>{t.rich("pass.title", { player })}</h2>
            <p>{t("pass.note")}</p>
            <Button kind="primary" icon={EyeOff} onClick={uncover}>
              {t("pass.ready")}
            </Button>
          </section>
        )}
      </ControlBox>
    </>
  );
}

/** A running game with everyone on this computer: the board and the controls side by side. */
function SharedBoard() {
  const { view } = useSitting();
  const [holder, pick] = useHolder();
  return (
    <main class="shared-board">
      <Standings onPick={pick} />
      <Stage />
      <div class="desk">
        {holder === undefined ? (
          <ControlBox>{view.paused && <Paused />}</ControlBox>
        ) : (
          <Desk key={holder} seat={holder} onPick={pick} />
        )}
        <Latest />
      </div>
      <FlyingMoney />
    </main>
  );
}

export default function SharedComputer() {
  return <BigScreen Board={SharedBoard} />;
}
