import type { Seat } from "../../core/protocol";
import { FlyingMoney } from "../../features/board/FlyingMoney";
import { Stage } from "../../features/board/Stage";
import { Paused } from "../../features/board/Status";
import { ControlBox } from "../../features/controls/ControlBox";
import { SeatControls } from "../../features/controls/SeatControls";
import { Claim } from "../../features/players/Claim";
import { Standings, usePlayers } from "../../features/players/Standings";
import { TakeEveryone } from "../../features/players/TakeOver";
import { Latest } from "../../features/story/Latest";
import { BigScreen } from "../../features/table/BigScreen";
import { t } from "../../kit/language";
import { PlayerName, Token, useColour } from "../../kit/Player";
import { figureOf, useScores } from "../../kit/scores";
import { useScene, useSitting } from "../../kit/sitting";
import "./shared-board.css";

const LAST_EVENT = (
  <div class="phone-news" data-spare="history" data-heard>
    <Latest />
  </div>
);

function Desk({ seat }: { seat: Seat }) {
  const write = useScores();
  const { game, quotes } = useSitting();
  return (
    <>
      <h2 class="seat-bar" style={{ "--colour": useColour(seat) }}>
        <Token seat={seat} />
        <PlayerName seat={seat} token={false} />
        <b>{write(figureOf(game.standing(useScene().view, seat, quotes)))}</b>
      </h2>
      <ControlBox seat={seat} news={LAST_EVENT}>
        <SeatControls seat={seat} />
      </ControlBox>
    </>
  );
}

function EmptyDesk() {
  return (
    <ControlBox news={LAST_EVENT}>
      <section class="paper card stack">
        <h2>{t("local.empty")}</h2>
        <TakeEveryone />
        <Claim kind="plain" />
      </section>
      {useSitting().view.paused && <Paused />}
    </ControlBox>
  );
}

/** A running game with everyone on this computer: the board and the controls side by side. */
function SharedBoard() {
  const { atControls, setOnDevice } = useSitting();
  // Someone may be seated for the next game while this one's last move plays out.
  const seat = usePlayers().find((player) => player.seat === atControls)?.seat;
  return (
    <main class="shared-board">
      <Standings onPick={(picked) => setOnDevice({ picked })} />
      <Stage />
      <div class="desk">{seat === undefined ? <EmptyDesk /> : <Desk key={seat} seat={seat} />}</div>
      <FlyingMoney />
    </main>
  );
}

export default function SharedComputer() {
  return <BigScreen Board={SharedBoard} />;
}
