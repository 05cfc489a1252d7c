import { FlyingMoney } from "../../features/board/FlyingMoney";
import { Stage } from "../../features/board/Stage";
import { Absentee, Paused } from "../../features/board/Status";
import { Tour, useIsTouring } from "../../features/help/touring";
import { Standings } from "../../features/players/Standings";
import { Latest } from "../../features/story/Latest";
import { BigScreen } from "../../features/table/BigScreen";
import { useSitting } from "../../kit/sitting";

/** A running game on the TV. */
function Board() {
  const { table, view } = useSitting();
  return (
    <main class="board">
      <Stage />
      <div class="board-side">
        {useIsTouring() ? (
          <Tour />
        ) : (
          <>
            <Standings />
            <Latest />
          </>
        )}
      </div>
      <div class="over-stage" data-overlay>
        {view.paused && !table.tour ? <Paused /> : <Absentee />}
      </div>
      <FlyingMoney />
    </main>
  );
}

export default function Tv() {
  return <BigScreen Board={Board} />;
}
