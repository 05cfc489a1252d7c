/** The lottery and Besoin d'argent ? */

import { useState } from "preact/hooks";
import { Button, isolated, money, type Seat, Token, usePlayer } from "../../../kit";
import { LETTERS } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { FACES } from "../shows/Lottery";
import { offered } from "../wire";
import { anyOf, t } from "../words";
import { AmountForm } from "./AmountForm";
import { Ask, Move, PASS } from "./Ask";
import type { Panel } from "./panel";
import { NeedsCash } from "./Savings";

export function LotteryEntry(panel: Panel) {
  const { view, seat, hand, send } = panel;
  const [entry] = offered(hand, "enter_lottery");
  const free = entry?.choices.number ?? [];
  // Everyone starts on a number of their own, so that two quick taps do not want the same one.
  const [wish, setWish] = useState((usePlayer(seat).colour % FACES.length) + 1);
  const number = free.includes(wish) ? wish : free[0];
  const about = entry && (
    <>
      <h2>{t("act.lottery.ask", { amount: money(entry.preview.jackpot) })}</h2>
      <div class="pd-picks">
        {FACES.map((face) => {
          const owner = view.lottery?.numbers[face];
          return owner === undefined ? (
            <Button
              key={face}
              repeatable
              label={t("act.lottery.number", { number: face })}
              aria-pressed={face === number}
              onClick={() => setWish(face)}
            >
              {face}
            </Button>
          ) : (
            <TakenNumber key={face} number={face} owner={owner} />
          );
        })}
      </div>
    </>
  );
  return (
    <Ask about={about ?? <h2>{t("square.lottery")}</h2>}>
      {entry && number ? (
        <Move
          send={send}
          command={{ ...entry.command, number }}
          kind="primary"
          aside={money(entry.cost)}
        >
          {t("act.lottery", { number })}
        </Move>
      ) : (
        <NeedsCash {...panel} />
      )}
      <Move send={send} command={PASS}>
        {t("act.pass")}
      </Move>
    </Ask>
  );
}

function TakenNumber({ number, owner }: { number: number; owner: Seat }) {
  const name = isolated(usePlayer(owner).name);
  return (
    <Button disabled label={t("act.lottery.taken", { number, name })}>
      <Token seat={owner} />
    </Button>
  );
}

export function GambleButton({ hand, open }: Panel) {
  if (offered(hand, "gamble").length === 0) return null;
  return (
    <Button data-opens="gamble" onClick={() => open("gamble")}>
      <Drawing of={LETTERS.clover} /> {t("act.gamble.open")}
    </Button>
  );
}

export function GambleSheet(panel: Panel) {
  const [gamble] = offered(panel.hand, "gamble");
  if (!gamble) return null;
  const { card, multiplier, winning_faces } = gamble.preview;
  return (
    <>
      <CardFace view={panel.view} id={card} />
      <AmountForm
        panel={panel}
        action={gamble}
        label={t("act.gamble.label")}
        verb={t("act.gamble")}
        outcome={(stake) =>
          t("act.gamble.hint", { faces: anyOf(winning_faces), amount: money(stake * multiplier) })
        }
      />
    </>
  );
}
