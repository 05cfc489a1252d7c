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
import { useState } from "preact/hooks";
import { Button, confirm, money } from "../../../kit";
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
import { BrandSheet } from "./BrandSheet";
import type { Tab } from "./Controller";
import { OfferSheet } from "./OfferSheet";
import { Offers } from "./Offers";
import { SectorSheet } from "./SectorSheet";
import { useMetro } from "./useMetro";

/** The moves that have a button here. The others are made from the thing that they are about. */
const ICONS: Partial<Record<MoveType, IconNode>> = {
  roll_white: Dices,
  roll_black: Dice5,
  end_turn: Check,
  buy_premises: KeyRound,
  open_business: Store,
  upgrade: ArrowBigUp,
  create_brand: Crown,
  offer_premises: Handshake,
};

function hintFor({ command, preview }: Move, { view, seat }: TownControls): string | undefined {
  const { square } = playerOf(view, seat);
  const here = view.premises[square];
  const consumption = money(preview?.consumption ?? 0);
  switch (command.type) {
    case "roll_black":
      return t("hint.roll_black");
    case "end_turn":
      return Object.keys(view.offers).length > 0 ? t("hint.end_turn") : undefined;
    case "buy_premises": {
      const tenant = here?.business ? (here.business.operator === seat ? "you" : "other") : "none";
      return t("hint.buy_premises", { tenant, rent: money(view.board.rent[square] ?? 0) });
    }
    case "open_business": {
      const best = Math.max(0, ...Object.values(preview?.networks ?? {}).map(([, pays]) => pays));
      return t("hint.open_business", { money: best ? money(best) : consumption, more: best > 0 });
    }
    case "upgrade":
      return t("hint.upgrade", {
        now: money(here?.business?.consumption ?? 0),
        money: consumption,
      });
    case "create_brand":
      return t("hint.create_brand");
    default:
      return undefined;
  }
}

interface Props extends TownControls {
  scene: TownScene;
  showTab(tab: Tab): void;
}

export function Moves({ scene, showTab, ...controls }: Props) {
  const { view, seat, hand, send } = controls;
  const { cash, square, bankrupt } = playerOf(view, seat);
  const [asking, ask] = useState<MoveType>();
  const close = () => ask(undefined);
  const waiting = view.turn === seat && lagsBehind(scene, view);
  const metro = useMetro(controls, waiting);

  if (bankrupt) return <p class="fr-centred">{t("out.note")}</p>;
  // Buttons ahead of the scene would give a roll away.
  if (waiting || metro.riding) return null;

  const moves = (hand.actions as Move[]).filter(({ command }) => command.type in ICONS);
  const sinking = moveOf(hand, "go_bankrupt") !== undefined;
  const canSell = moveOf(hand, "sell_premises") ?? moveOf(hand, "close_business");
  const rescue = sinking && (canSell ? "assets" : moveOf(hand, "sell_shares") && "market");
  const make = (move: Move) => {
    if (move.command.type === "roll_white") return metro.roll();
    return move.choices ? ask(move.command.type) : send(move.command);
  };
  const giveUp = async () => {
    const question = {
      title: t("ask.bankrupt"),
      body: t("ask.bankrupt.body"),
      yes: t("move.go_bankrupt"),
    };
    if (await confirm(question)) await send({ type: "go_bankrupt" });
  };
  const asked = asking && moveOf(hand, asking);

  return (
    <div class="fr-moves">
      <Offers {...controls} />
      {cash < 0 && <p class="fr-alert">{t("overdrawn", { money: money(-cash) })}</p>}
      {rescue && (
        <Button kind="primary" icon={Store} onClick={() => showTab(rescue)}>
          {t("move.rescue")}
        </Button>
      )}
      {moves.map((move, index) => {
        const { type } = move.command;
        return (
          <Button
            key={type}
            kind={index === 0 && !sinking ? "primary" : "plain"}
            icon={ICONS[type]}
            data-command={type}
            aside={move.cost !== undefined && money(move.cost)}
            hint={(index === 0 || type !== "roll_black") && hintFor(move, controls)}
            onClick={() => make(move)}
          >
            {t(keyOf("move", type))}
          </Button>
        );
      })}
      {sinking && (
        <Button kind="danger" data-command="go_bankrupt" onClick={giveUp}>
          {t("move.go_bankrupt")}
        </Button>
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
    </div>
  );
}
