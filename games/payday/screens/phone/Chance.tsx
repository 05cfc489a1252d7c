/** The lottery and Besoin d'argent ? */

import { useState } from "preact/hooks";
import {
  Button,
  isolated,
  type Money,
  PlayerName,
  type Seat,
  Token,
  useMoney,
  usePlayer,
} from "tablee-kit";
import { LETTERS } from "../art/cards";
import { Drawing } from "../art/Drawing";
import { CardFace } from "../shows/CardFace";
import { FACES } from "../shows/Lottery";
import { type Action, blocked, offered } from "../wire";
import { anyOf, t } from "../words";
import { AmountForm } from "./AmountForm";
import { type Answer, Answers, opening, PASS, playing, Subject, unaffordable } from "./Ask";
import type { Panel } from "./panel";
import { savingsInstead } from "./Savings";

export function LotteryEntry(panel: Panel) {
  const money = useMoney();
  const [entry] = offered(panel.hand, "enter_lottery");
  const [tooDear] = blocked(panel.hand, "enter_lottery");
  if (entry) return <NumberPicker panel={panel} entry={entry} />;
  if (!tooDear) return null;
  return (
    <>
      <Subject>
        <h2>{t("act.lottery.short", { amount: money(tooDear.preview.jackpot) })}</h2>
      </Subject>
      <Answers
        panel={panel}
        of={[
          playing(panel, PASS, { children: t("act.pass") }),
          unaffordable("enter_lottery", t("act.lottery.enter"), tooDear.cost, money),
          savingsInstead(panel, money),
        ]}
      />
    </>
  );
}

/** The number changes only at the player's own tap, even when someone else takes it. */
function NumberPicker({ panel, entry }: { panel: Panel; entry: Action<"enter_lottery"> }) {
  const money = useMoney();
  const advisedNumber = Number(panel.hand.advice?.number);
  const [number, pick] = useState(advisedNumber);
  const owners = panel.view.lottery?.numbers ?? {};
  const rival = owners[number];
  const bet = { ...entry.command, number };
  return (
    <>
      <Subject>
        <h2>{t("act.lottery.ask", { amount: money(entry.preview.jackpot) })}</h2>
        <div class="pd-picks">
          {FACES.map((face) => {
            const owner = owners[face];
            return owner === undefined ? (
              <Button
                key={face}
                repeatable
                label={t("act.lottery.number", { number: face })}
                aria-pressed={face === number}
                onClick={() => pick(face)}
              >
                {face}
              </Button>
            ) : (
              <TakenNumber key={face} number={face} owner={owner} />
            );
          })}
        </div>
        <p class="pd-note pd-warning pd-lost" aria-live="polite">
          {rival !== undefined &&
            t.rich("act.lottery.lost", { number, name: <PlayerName seat={rival} /> })}
        </p>
      </Subject>
      <Answers
        panel={panel}
        of={[
          playing(panel, bet, {
            children: rival === undefined ? t("act.lottery", { number }) : t("act.lottery.again"),
            ...(rival === undefined
              ? { aside: money(entry.cost) }
              : { onClick: () => pick(advisedNumber) }),
          }),
          playing(panel, PASS, { children: t("act.pass") }),
        ]}
      />
    </>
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

/** Opens the bet's sheet, for a player who holds the card. */
export function betting(panel: Panel, money: Money): Answer | undefined {
  const [barred] = blocked(panel.hand, "gamble");
  if (barred) {
    const answer = unaffordable("gamble", t("act.gamble.open"), barred.choices.amount.min, money);
    const isSealed = barred.reason === "sealed_answer";
    return isSealed ? { ...answer, smallPrint: t("savings.closed.sealed_answer") } : answer;
  }
  if (offered(panel.hand, "gamble").length === 0) return undefined;
  const children = (
    <>
      <Drawing of={LETTERS.clover} /> {t("act.gamble.open")}
    </>
  );
  return opening(panel, "gamble", { children });
}

export function betTerms({ preview }: Action<"gamble">, stake: number, money: Money): string {
  const amount = money(preview.winnings[stake] ?? 0);
  return t("act.gamble.small_print", { faces: anyOf(preview.winning_faces), amount });
}

export function GambleSheet(panel: Panel) {
  const money = useMoney();
  const [gamble] = offered(panel.hand, "gamble");
  if (!gamble) return null;
  return (
    <>
      <CardFace view={panel.view} id={gamble.preview.card} />
      <AmountForm
        panel={panel}
        action={gamble}
        label={t("act.gamble.label")}
        verb={t("act.gamble")}
        outcome={(bet) => bet && betTerms(gamble, bet.amount, money)}
      />
    </>
  );
}
