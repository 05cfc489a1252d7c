import { useState } from "preact/hooks";
import Manual from "../../features/help/Manual";
import { PageLayout } from "../../features/site/PageLayout";
import { loadEveryGamesWords } from "../../features/words/words";
import { Button } from "../../kit/Button";
import { t, translator } from "../../kit/language";
import { useLoaded } from "../../kit/Part";

/** `/manual?game=NAME#SECTION`. */
export default function ManualPage() {
  const [asked, setGame] = useState(new URLSearchParams(location.search).get("game"));
  const games = useLoaded(loadEveryGamesWords, "all") ?? [];
  const game = games.find((id) => id === asked) ?? games[0];
  return (
    <PageLayout class="reading">
      <h1>{t("manual")}</h1>
      <div class="row wrapping">
        {games.map((id) => (
          <Button key={id} repeatable aria-pressed={id === game} onClick={() => setGame(id)}>
            {translator(id)("name")}
          </Button>
        ))}
      </div>
      <div class="paper card">
        {game ? <Manual key={game} game={game} at={location.hash.slice(1)} /> : t("connecting")}
      </div>
    </PageLayout>
  );
}
