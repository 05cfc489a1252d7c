/** One ranking of all the hall's players, while they play and at the end. */
import { Crown } from "lucide";
import { Fragment } from "preact";
import { comparable, rankTogether } from "../../core/ranking";
import { words } from "../../features/halls/words";
import MoneyFlows from "../../features/results/MoneyFlows";
import SpreadsheetButton from "../../features/results/SpreadsheetButton";
import { standings } from "../../features/results/tableAccounts";
import { Icon } from "../../kit/Icon";
import { t, translator } from "../../kit/language";
import { Character, colourOf } from "../../kit/Player";
import { scoresIn } from "../../kit/scores";
import type { Desk } from "./desks";

const MOST_ON_A_STEP = 3;

function begun(desks: Desk[]) {
  return desks.flatMap(({ name, number, sitting }) =>
    sitting && sitting.table.status !== "lobby" ? { ...sitting, name, number } : [],
  );
}

type Begun = ReturnType<typeof begun>;

function rank(tables: Begun) {
  const players = tables.flatMap((at) => {
    const write = scoresIn(at.currency);
    return standings(at.game, at).map(({ player, score, isOut }) => ({
      key: `${at.number} ${player.seat}`,
      amount: write(score),
      ...{ at, player, score, isOut },
    }));
  });
  return rankTogether(players);
}

function Places({ tables }: { tables: Begun }) {
  return (
    <ol>
      {rank(tables).map(({ key, place, player, at, amount, isOut }) => (
        <li key={key}>
          <span class="soft">{place}</span>
          <span class="player">
            <Character colour={player.colour} />
            <bdi>{player.name}</bdi>
          </span>
          <small class="soft" title={at.name}>
            {words("table.short", { number: at.number })}
          </small>
          <b>{isOut ? "—" : amount}</b>
        </li>
      ))}
    </ol>
  );
}

export function Ranking({ desks }: { desks: Desk[] }) {
  const groups = comparable(begun(desks));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it
    <section class="hall-ranking paper card" tabIndex={0} aria-label={words("ranking")}>
      <h2>{words("ranking")}</h2>
      {groups.map((tables) => (
        <Fragment key={tables[0].number}>
          {groups.length > 1 && <h3>{translator(tables[0].table.game)("name")}</h3>}
          <Places tables={tables} />
        </Fragment>
      ))}
    </section>
  );
}

/** Equals share a step. The ranking beside it has any that the step has no room for. */
function Steps({ tables }: { tables: Begun }) {
  const ranked = rank(tables);
  const steps = [1, 2, 3].map((step) => ranked.filter(({ place }) => place === step));
  return (
    <ol class="hall-steps">
      {steps.map((equals) => {
        const [first] = equals;
        if (!first) return null;
        const { place = 0, player, amount } = first;
        return (
          <li key={place} data-place={place} style={{ "--colour": colourOf(player.colour) }}>
            {place === 1 && <Icon of={Crown} />}
            {equals.length === 1 && <Character colour={player.colour} />}
            {equals.slice(0, MOST_ON_A_STEP).map(({ key, player, at }) => (
              <Fragment key={key}>
                <span class="player">
                  <bdi>{player.name}</bdi>
                </span>
                <small>{at.name}</small>
              </Fragment>
            ))}
            {equals.length > MOST_ON_A_STEP && <b>+{equals.length - MOST_ON_A_STEP}</b>}
            <p>
              <b>{t("place", { place })}</b>
              <span>{amount}</span>
            </p>
          </li>
        );
      })}
    </ol>
  );
}

/**
 * The podium of the game that most tables play, and what the discussion needs. A game that is not
 * over counts as it stands.
 */
export function Results({ desks, file }: { desks: Desk[]; file: string }) {
  const tables = begun(desks);
  const [most, others] = comparable(tables);
  const unfinished = (most ?? []).filter(({ view }) => !view.result).length;
  return (
    <main class="hall-results">
      <section class="stack">
        <h2>{words(unfinished > 0 ? "results.so_far" : "results.final", { unfinished })}</h2>
        {most && others && <p>{translator(most[0].table.game)("name")}</p>}
        <Steps tables={most ?? []} />
        <SpreadsheetButton tables={tables} file={file} />
      </section>
      <Ranking desks={desks} />
      <MoneyFlows tables={tables} />
    </main>
  );
}
