import { useEffect } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { isWanted } from "../../core/seats";
import { Books, BooksButton } from "../../features/accounts/Books";
import { Absentee, LastRound, Status } from "../../features/board/Status";
import { ControlBox } from "../../features/controls/ControlBox";
import { SeatControls } from "../../features/controls/SeatControls";
import { Menu } from "../../features/menu/Menu";
import { AtControls } from "../../features/players/Sharing";
import { Rivals } from "../../features/players/Standings";
import { ReactButton, ReactionLane } from "../../features/reactions";
import { Latest } from "../../features/story/Latest";
import { BetweenGames } from "../../features/table/BetweenGames";
import { useStayAwake } from "../../kit/browser/awake";
import { buzz } from "../../kit/browser/buzz";
import { useKeyboardRoom } from "../../kit/browser/keyboard";
import { useHasBoard } from "../../kit/layout";
import { onDemand } from "../../kit/onDemand";
import { PlayerName, useColour } from "../../kit/Player";
import { figureOf, useScores } from "../../kit/scores";
import { useScene, useSitting } from "../../kit/sitting";
import { play } from "../../kit/sound";
import { Join } from "./Join";

const WideBoard = onDemand(
  () => import("./WideBoard"),
  () => "",
);

function Head({ seat, figure }: { seat: Seat; figure?: string }) {
  return (
    <header class="phone-head">
      <div class="seat-bar" style={{ "--colour": useColour(seat) }}>
        <ReactionLane />
        <AtControls seat={seat} />
        <h1>
          <PlayerName seat={seat} token={false} />
        </h1>
        {figure === undefined ? <ReactButton /> : <b key={figure}>{figure}</b>}
        <Menu />
      </div>
    </header>
  );
}

function useTurnSignal(seat: Seat): void {
  const { game, table } = useSitting();
  const isDue = isWanted(game, table, useScene().view, seat);
  useEffect(() => {
    // A hidden tab has an alert of its own.
    if (!isDue || document.hidden) return;
    buzz();
    play("turn");
  }, [isDue, seat]);
}

function Playing({ seat }: { seat: Seat }) {
  const { game } = useSitting();
  const { view } = useScene();
  const isLastRound = view.last_round && (game.isInLastRound?.(view, seat) ?? true);
  const hasBoard = useHasBoard();
  useTurnSignal(seat);
  const status = (
    <div class="phone-status">
      <Status view={view} me={seat} />
      {isLastRound ? <LastRound view={view} /> : <small>{game.progress(view, seat)}</small>}
    </div>
  );
  const news = (
    <>
      {!hasBoard && (
        <div data-spare="rivals">
          <Rivals me={seat} />
        </div>
      )}
      <div class="phone-news" data-spare="history" data-heard>
        <Latest />
        <ReactButton />
        <BooksButton />
      </div>
    </>
  );
  return (
    <ControlBox isMain {...{ seat, status, news }}>
      <Absentee />
      <SeatControls seat={seat} />
    </ControlBox>
  );
}

function Seated({ seat }: { seat: Seat }) {
  const write = useScores();
  const { game, quotes } = useSitting();
  // The scene, not the latest view: the cash must not give a roll away before the die lands.
  const { view } = useScene();
  const standing = view.seed_hash && !view.result ? game.standing(view, seat, quotes) : undefined;
  useStayAwake(standing !== undefined);
  const hasBoard = useHasBoard() && standing;
  const looks = [standing && "playing", hasBoard && "with-board"];
  // A wide window adds the board to the same tree, so that a resize loses nothing open or typed.
  return (
    <div class={`phone ${looks.filter(Boolean).join(" ")}`}>
      <Head seat={seat} figure={standing && (standing.out ?? write(figureOf(standing)))} />
      {standing ? <Playing seat={seat} /> : <BetweenGames seat={seat} />}
      {hasBoard && <WideBoard />}
      <Books />
    </div>
  );
}

export function Phone() {
  const seat = useSitting().atControls;
  useKeyboardRoom();
  return seat === undefined ? <Join /> : <Seated seat={seat} />;
}
