import { Award, Crown, Film } from "lucide";
import type { Result, Seat } from "../../core/protocol";
import { hasChart, partsOf } from "../../core/ranking";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { t, translator } from "../../kit/language";
import { Part } from "../../kit/Part";
import { colourOf, PlayerName, Token, useColour } from "../../kit/Player";
import { showScrolling } from "../../kit/Scroller";
import { useScores } from "../../kit/scores";
import { useMoney, useSitting } from "../../kit/sitting";
import { BooksButton } from "../accounts/Books";
import { Evening } from "../results/Evening";
import { FortuneChart } from "../results/FortuneChart";
import { TakeHomeButton } from "../results/TakeHomeButton";
import { AsPlayed } from "../story/AsPlayed";
import { PodiumDoor, Rematch } from "./Rematch";
import { useIsSpread } from "./useIsSpread";
import "./podium.css";

const CONFETTI = Array.from({ length: 24 }, (_, index) => index);

function Step({ seat, result }: { seat: Seat; result: Result }) {
  const place = result.places[seat] ?? 0;
  return (
    <li data-place={Math.min(place, 3)} style={{ "--colour": useColour(seat) }}>
      {place === 1 && <Icon of={Crown} />}
      <Token seat={seat} />
      <PlayerName seat={seat} token={false} />
      <b>{t("place", { place })}</b>
    </li>
  );
}

function Steps({ result }: { result: Result }) {
  const words = translator(useSitting().table.game);
  const [winner, ...tied] = result.winners;
  const reason = `result.${result.reason}`;
  return (
    <section class="podium-steps">
      <h1>
        {winner === undefined || tied.length > 0
          ? t("podium.tie", { count: result.winners.length })
          : t.rich("podium.winner", { player: <PlayerName seat={winner} token={false} /> })}
      </h1>
      <p class="soft">{words.has(reason) ? words(reason) : t("result.log_limit")}</p>
      <ol>
        {result.ranking.slice(0, 3).map((seat) => (
          <Step key={seat} seat={seat} result={result} />
        ))}
      </ol>
      <div class="confetti" aria-hidden="true" data-clips>
        {CONFETTI.map((index) => (
          <i
            key={index}
            style={{ "--index": index, "--lag": (index * 7) % 11, background: colourOf(index % 8) }}
          />
        ))}
      </div>
    </section>
  );
}

function FortuneBar({ seat, share }: { seat: Seat; share: number }) {
  return <i style={{ width: `${share * 100}%`, background: useColour(seat) }} />;
}

function Ranking({ result }: { result: Result }) {
  const money = useMoney();
  const write = useScores();
  const greatest = Math.max(1, ...Object.values(result.scores));
  const { game, table, view, currency } = useSitting();
  const words = translator(table.game);
  return (
    <ol
      class="ranking paper card"
      data-size={result.ranking.length > 4 ? "many" : "few"}
      aria-label={t(currency ? "podium.ranking" : "books.standings")}
    >
      {result.ranking.map((seat) => {
        const parts = partsOf(result, seat).filter(([, amount]) => amount);
        return (
          <li key={seat}>
            <span class="soft">{t("place", { place: result.places[seat] ?? 0 })}</span>
            <PlayerName seat={seat} />
            <b>{write(result.scores[seat] ?? 0)}</b>
            <FortuneBar seat={seat} share={Math.max(0, result.scores[seat] ?? 0) / greatest} />
            <small class="soft">
              {parts.length === 0 && game.standing(view, seat).out}
              {parts.map(([part, amount]) => (
                <span key={part}>
                  {words(`part.${part}`)} <b>{money(amount)}</b>
                </span>
              ))}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

function Awards({ result }: { result: Result }) {
  const money = useMoney();
  const words = translator(useSitting().table.game);
  return (
    <ul class="awards" aria-label={t("podium.awards")}>
      {result.awards.map(({ award, seats, amount }) => (
        <li key={award} class="pop">
          <Icon of={Award} />
          <b>{words(`award.${award}`)}</b>
          <span class="huddle">
            {seats.map((seat) =>
              seats.length > 1 ? (
                <Token key={seat} seat={seat} />
              ) : (
                <PlayerName key={seat} seat={seat} />
              ),
            )}
          </span>
          <small class="soft">
            {words(`award.${award}.detail`, { amount, money: money(amount) })}
          </small>
        </li>
      ))}
    </ul>
  );
}

export default function Podium({ result, onReplay }: { result: Result; onReplay(): void }) {
  const { screen } = useSitting();
  const isSpread = useIsSpread();
  return (
    <main
      ref={isSpread ? undefined : showScrolling}
      class={`podium ${isSpread ? "spread" : ""}`}
      data-few={result.ranking.length <= 3}
      data-chart={hasChart(result)}
    >
      <AsPlayed>
        <Steps result={result} />
      </AsPlayed>
      <div class="podium-side">
        {screen === "tv" && isSpread && <PodiumDoor />}
        <Evening />
      </div>
      <div class="podium-actions">
        <Rematch />
        <Button icon={Film} onClick={onReplay}>
          {t("replay")}
        </Button>
        <BooksButton worded />
        <TakeHomeButton />
      </div>
      <AsPlayed>
        <Ranking result={result} />
        {hasChart(result) && (
          <div class="podium-chart paper card">
            <Part>
              <FortuneChart history={result.history} />
            </Part>
          </div>
        )}
        <Awards result={result} />
      </AsPlayed>
    </main>
  );
}
