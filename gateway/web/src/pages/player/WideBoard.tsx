import { FlyingMoney } from "../../features/board/FlyingMoney";
import { FittedStage } from "../../features/board/Stage";
import { Standings } from "../../features/players/Standings";
import "./wide.css";

/** What a wide window adds to a player's own screen: the whole board, and everyone's standing. */
export default function WideBoard() {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and a keyboard must reach it */}
      <div class="wide-players" tabIndex={0}>
        <Standings />
      </div>
      <FittedStage />
      <FlyingMoney />
    </>
  );
}
