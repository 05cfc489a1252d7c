import { type Scene, type Seat, useMoney } from "tablee-kit";
import { MONEY } from "../art/cards";
import { CARD_SKETCHES, Drawing } from "../art/Drawing";
import { Calendar } from "../board/Calendar";
import { caption, Spotlight } from "../shows/Spotlight";
import { type Show, sideOf } from "../shows/show";
import { type Event, type Player, playerAt, type View } from "../wire";
import { cardTitle, t } from "../words";
import { Balance } from "./Balance";

const SELF_EXPLANATORY: Show["kind"][] = ["notice", "pot", "shortfall", "gamble", "payslip"];

interface Props {
  scene: Scene<View, Event>;
  seat: Seat;
  show?: Show;
}

/** What the TV shows, for a game without one. Beside the board itself, the player's papers instead. */
export function Glance({ scene, seat, show }: Props) {
  const money = useMoney();
  const player = playerAt(scene.view, seat);
  return (
    <div>
      <div class="pd-glance">
        {(!show || sideOf(show)) && <Calendar scene={scene} />}
        {show && (
          <div data-side={sideOf(show)} data-overlay>
            {!SELF_EXPLANATORY.includes(show.kind) && (
              <p class="pd-note">{caption(show, scene.view, "onlooker", money)}</p>
            )}
            <Spotlight view={scene.view} show={show} />
          </div>
        )}
      </div>
      <div class="pd-papers">
        <Fortune {...player} />
        <ul>
          {[...player.deals, ...player.insurance, ...player.mail].map((card) => (
            <li key={card} class={`pd-is-${scene.view.cards[card].kind}`}>
              <Drawing of={CARD_SKETCHES[card]} />
              {cardTitle(card)}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function Fortune({ capital }: Player) {
  const money = useMoney();
  return (
    <Balance sketch={MONEY.coins} amount={money(capital)}>
      {t("wallet.fortune")}
    </Balance>
  );
}
