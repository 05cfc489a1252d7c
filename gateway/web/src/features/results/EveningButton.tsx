import { Medal } from "lucide";
import { useState } from "preact/hooks";
import type { Contestant, GameResult } from "../../core/wire.generated";
import { Button } from "../../kit/Button";
import { t, translator } from "../../kit/language";
import { useLoaded } from "../../kit/Part";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { loadWords } from "../words/words";
import { Named, ResultList } from "./ResultList";
import { withWords, words } from "./words";

function Leaders({ evening }: { evening: Contestant[] }) {
  const leaders = evening.filter(({ place }) => place === 1);
  const [first, second] = leaders.map((one, index) => <Named key={index} {...one} />);
  return <>{words.rich("evening.leads", { count: leaders.length, first, second })}</>;
}

function PastGame({ result }: { result: GameResult }) {
  // A game's name comes with its card.
  useLoaded(loadWords, result.game);
  const gameWords = translator(result.game);
  const game = gameWords.has("name") ? gameWords("name") : result.game;
  return (
    <section>
      <h3>{words("evening.game", { number: result.number, game })}</h3>
      <ResultList result={result} />
    </section>
  );
}

/** Says who leads the evening, and opens everyone's wins and each game's result. */
function EveningButton() {
  const { evening = [], results = [] } = useSitting().table;
  const [isOpen, setOpen] = useState(false);
  const lead = { wins: evening[0]?.wins ?? 0, games: results.length };
  return (
    <>
      <Button
        class="evening"
        icon={Medal}
        smallPrint={words("evening.wins", lead)}
        onClick={() => setOpen(true)}
      >
        <Leaders evening={evening} />
      </Button>
      {isOpen && (
        <Sheet class="evening-sheet" title={words("sheet.evening")} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must reach what scrolls */}
          <div class="stack" tabIndex={0}>
            <ol class="result-list evening-list">
              {evening.map((one, index) => (
                <li key={index}>
                  <span class="soft">{t("place", { place: one.place })}</span>
                  <Named {...one} />
                  <b>{words("evening.score", { wins: one.wins, games: one.games })}</b>
                </li>
              ))}
            </ol>
            {[...results].reverse().map((result) => (
              <PastGame key={result.number} result={result} />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}

export default withWords(EveningButton);
