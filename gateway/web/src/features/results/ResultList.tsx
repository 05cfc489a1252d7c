import { knownRulebook } from "../../core/rulebooks";
import type { GameResult } from "../../core/wire.generated";
import { t } from "../../kit/language";
import { moneyIn } from "../../kit/numbers";
import { Character } from "../../kit/Player";
import { scoresIn } from "../../kit/scores";
import "./results.css";

/** Someone who may no longer have a seat. */
export function Named({ name, colour }: { name: string; colour: number }) {
  return (
    <span class="player">
      <Character colour={colour} />
      <bdi>{name}</bdi>
    </span>
  );
}

export function ResultList({ result }: { result: GameResult }) {
  const { game, ranking, currency } = result;
  // A result that is older than the option `currency` has none either, and shows bare figures.
  const hasMoney = knownRulebook(game)?.has_money !== false;
  const write = hasMoney ? moneyIn(currency) : scoresIn();
  return (
    <ol class="result-list" aria-label={t(hasMoney ? "podium.ranking" : "books.standings")}>
      {ranking.map(({ seat, name, colour, place, score }) => (
        <li key={seat}>
          <span class="soft">{t("place", { place })}</span>
          <Named name={name} colour={colour} />
          <b>{write(score)}</b>
        </li>
      ))}
    </ol>
  );
}
