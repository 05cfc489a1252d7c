import type { Result } from "../../core/protocol";
import { hasChart } from "../../core/ranking";
import { language, t, translator } from "../../kit/language";
import { PlayerName } from "../../kit/Player";
import { useScores } from "../../kit/scores";
import { useMoney } from "../../kit/sitting";
import { AsPlayed } from "../story/AsPlayed";
import { Flows } from "./Flows";
import { FortuneChart } from "./FortuneChart";
import { Purpose } from "./Purpose";
import { ResultList } from "./ResultList";
import type { PlayerAccount, TableAccounts } from "./tableAccounts";
import { words } from "./words";
import "./keepsake.css";

interface Props {
  of: TableAccounts;
  account: PlayerAccount;
}

function Statement({ of, account }: Props) {
  const money = useMoney();
  const { lines, player } = account;
  return (
    <section class="keepsake-statement">
      <h2>{t("books.statement")}</h2>
      {of.isPartial && <p class="soft">{t("books.partial")}</p>}
      <ol>
        {lines.map((line, index) => (
          <li key={index}>
            {line.chapter !== lines[index - 1]?.chapter && <h3>{line.chapter}</h3>}
            <span>
              <Purpose line={line} seat={player.seat} of={of} />
            </span>
            <b class={line.gain < 0 ? "loss" : "gain"}>{money(line.gain, { signed: true })}</b>
            <span class="soft">{money(line.balance)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** One player's page of a finished game: the ranking, the chart, and any money of theirs. */
export function Keepsake({ of, account }: Props) {
  const write = useScores();
  const { table, view, currency, players } = of;
  const { player, place = 0, score, parts } = account;
  const final = view.result as Result;
  const result = table.results?.at(-1);
  const today = new Date().toLocaleDateString(language.value, {
    day: "numeric",
    month: "long",
    year: "numeric",
  });
  return (
    <AsPlayed>
      <article class="keepsake paper" lang={language.value} aria-label={words("home.page")}>
        <header>
          <p class="soft">
            Tablée · {translator(table.game)("name")} · {today}
          </p>
          <h2>
            <PlayerName seat={player.seat} />
          </h2>
          <p>
            <b>
              {words("home.place", {
                place: t("place", { place }),
                count: players.length,
                score: write(score),
              })}
            </b>
          </p>
          <p class="soft">
            {parts
              .filter(({ amount }) => amount !== 0)
              .map(({ label, amount }) => (
                <small key={label}>
                  {label} {write(amount)}
                </small>
              ))}
          </p>
        </header>
        <div class="keepsake-game">
          <section>
            <h2>{t(currency ? "podium.ranking" : "books.standings")}</h2>
            {result && <ResultList result={{ ...result, currency }} />}
          </section>
          {hasChart(final) && (
            <div class="keepsake-chart">
              <FortuneChart history={final.history} />
            </div>
          )}
        </div>
        {currency && (
          <>
            <section>
              <h2>{words("flows")}</h2>
              <Flows flow={account} tables={[of]} />
            </section>
            <Statement of={of} account={account} />
          </>
        )}
      </article>
    </AsPlayed>
  );
}
