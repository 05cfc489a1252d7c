import {
  ArrowBigUp,
  Check,
  Crown,
  Dice5,
  Dices,
  Handshake,
  type IconNode,
  KeyRound,
  Store,
} from "lucide";
import { type Action, Button, type Hand, useMoney, useStateFor } from "tablee-kit";
import { lagsBehind } from "../scene";
import {
  type Move,
  type MoveType,
  moveOf,
  playerOf,
  type TownControls,
  type TownScene,
} from "../wire";
import { keyOf, t } from "../words";
import { type Price, PriceQuestion, pricesAsked } from "./Askings";
import { BrandSheet } from "./BrandSheet";
import { Debt } from "./Debt";
import { OfferSheet } from "./OfferSheet";
import { OffersMade } from "./Offers";
import { Overdraft } from "./Overdraft";
import { SectorSheet } from "./SectorSheet";
import { smallPrintFor } from "./smallPrint";
import { useMetro } from "./useMetro";

/** The moves that have a button here. The others are made from the thing that they are about. */
const ICONS: Partial<Record<MoveType, IconNode>> = {
  roll_white: Dices,
  roll_black: Dice5,
  roll_all: Dices,
  end_turn: Check,
  buy_premises: KeyRound,
  open_business: Store,
  upgrade: ArrowBigUp,
  create_brand: Crown,
  offer_premises: Handshake,
};

/** The allowed moves, with the end of the turn last, and then the blocked ones. */
function movesWithButtons({ actions, blocked = [] }: Hand): Move[] {
  const ends = ({ command }: Action) => Number(command.type === "end_turn");
  const moves = [...[...actions].sort((a, b) => ends(a) - ends(b)), ...blocked] as Move[];
  return moves.filter(({ command }) => command.type in ICONS);
}

interface Props extends TownControls {
  scene: TownScene;
  /** The named price that the player is being asked about, if any. */
  price?: Price;
  /** Without a price, brings back those that were put aside. */
  onPutAside(price?: Price): void;
}

/** The move that the rules advise in yellow, and the others below it. A named price comes first. */
export function Moves({ scene, price, onPutAside, ...controls }: Props) {
  const money = useMoney();
  const { view, seat, hand, send } = controls;
  const { square } = playerOf(view, seat);
  const [asking, ask] = useStateFor<MoveType>(`${view.round} ${view.turn} ${square}`);
  const close = () => ask(undefined);
  const waiting = lagsBehind(scene, view);
  const metro = useMetro(controls, waiting);

  // Buttons ahead of the scene would give a roll away.
  if (waiting || metro.riding) return null;

  const moves = movesWithButtons(hand);
  const advised = moves.find(({ command }) => command.type === hand.advice?.type);
  const make = (move: Move) => {
    if (move.command.type === "roll_white") return metro.roll();
    return move.choices ? ask(move.command.type) : send(move.command);
  };
  const button = (move: Move) => {
    const { type } = move.command;
    return (
      <Button
        key={type}
        kind={move === advised ? "primary" : "plain"}
        icon={ICONS[type]}
        data-command={type}
        data-spare={move.reason && "details"}
        disabled={move.reason !== undefined}
        aside={move.cost !== undefined && money(move.cost)}
        smallPrint={
          (move === advised || type !== "roll_black") && smallPrintFor(move, controls, money)
        }
        onClick={() => make(move)}
      >
        {t(keyOf("move", type))}
      </Button>
    );
  };
  const others = moves.filter((move) => move !== advised);
  const sinking = moveOf(hand, "go_bankrupt") !== undefined;
  const asked = asking && moveOf(hand, asking);

  const prices = pricesAsked(controls);
  const main = (
    <>
      {sinking && <Overdraft {...controls} />}
      {advised && <div class="fr-main">{button(advised)}</div>}
    </>
  );

  return (
    <>
      {price ? (
        <>
          <PriceQuestion
            key={price.id}
            {...controls}
            price={price}
            onPutAside={() => onPutAside(price)}
          />
          {advised && <p class="fr-centred">{t("asking.otherwise")}</p>}
          {main}
        </>
      ) : (
        <>
          <OffersMade {...controls} />
          {!sinking && <Debt {...controls} />}
          {main}
          <div class="fr-moves">
            {prices.length > 0 && (
              <Button
                kind={prices[0]?.isAdvised ? "primary" : "plain"}
                icon={Handshake}
                data-prices
                onClick={() => onPutAside()}
              >
                {t("asking.again", { count: prices.length })}
              </Button>
            )}
            {others.map(button)}
          </div>
        </>
      )}
      {asked && asking === "open_business" && (
        <SectorSheet {...controls} move={asked} onClose={close} />
      )}
      {asked && asking === "create_brand" && (
        <BrandSheet {...controls} move={asked} onClose={close} />
      )}
      {asked && asking === "offer_premises" && (
        <OfferSheet {...controls} move={asked} square={square} onClose={close} onSent={close} />
      )}
    </>
  );
}
