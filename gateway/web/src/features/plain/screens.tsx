/** Screens for any game, made from its view, its actions and its words. */
import { loadRulebook } from "../../core/rulebooks";
import { Character, type Game, type GameCard, type HintWords, type Manual } from "../../kit";
import { messagesOf, t } from "../../kit/language";
import { loadText, spaced } from "../words/words";
import { isAlike } from "./alike";
import { Column } from "./Column";
import { Controller } from "./Controller";
import { Stage } from "./Stage";
import { cue, tell } from "./story";
import { type PlainView, secretFacts, standingOf, step } from "./view";
import { Wording } from "./Wording";
import "./plain.css";

function cardOf(game: string): GameCard {
  const first = [...game].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const Art = () => (
    <svg class="plain-cover" viewBox="0 0 200 100" aria-hidden="true">
      <path fill="var(--lilac)" d="M0 0h200v100H0z" />
      {[0, 1, 2].map((at) => (
        <Character
          key={at}
          colour={(first + at) % 8}
          x={16 + 58 * at}
          y={32 - 16 * (at % 2)}
          size={52}
        />
      ))}
    </svg>
  );
  return { Art, length: "rounds" };
}

function gameOf(words: Wording): Game<PlainView> {
  return {
    currency: words.hasMoney ? "USD" : undefined,
    Stage: (scene) => <Stage {...scene} words={words} />,
    Column: ({ view }) => <Column {...{ words, view }} />,
    Controller: (controls) => <Controller {...controls} words={words} />,
    tell: (event) => tell(words, event),
    explain: ({ reason }) => words.label("reason", reason),
    cue,
    step,
    progress(view) {
      const { round, rounds } = view as { round?: number; rounds?: number };
      const usual = round && rounds ? t("plain.progress", { round, rounds }) : "";
      return words.say("progress", view) ?? usual;
    },
    standing: (view, seat) => standingOf(words, view, seat),
    manualSection: () => "",
    isAlike: (shown, latest, seat) => isAlike(words.description.by_seat, shown, latest, seat),
    isSecret: (_, hand) => secretFacts(hand).length > 0,
  };
}

function manualOf(words: Wording): Manual {
  return ({ options }) => {
    const keys = Object.keys(messagesOf(words.game));
    const ids = new Set(keys.flatMap((key) => /^rules\.(\w+)\.text$/.exec(key)?.[1] ?? []));
    if (ids.size === 0)
      return [{ id: "rules", title: t("plain.rules.title"), body: <p>{t("plain.rules.none")}</p> }];
    return [...ids].map((id) => ({
      id,
      title: words.say(`rules.${id}.title`) ?? spaced(id),
      body: (words.say(`rules.${id}.text`, options) ?? "")
        .split(/\n\s*\n/)
        .map((paragraph) => <p key={paragraph}>{paragraph}</p>),
    }));
  };
}

function hintOf(words: Wording): HintWords {
  return ({ reason, figures = {} }) =>
    reason
      ? (words.sentence(`why.${reason}`, figures) ?? [spaced(reason), " ", words.list(figures)])
      : t("plain.no_reason");
}

export default async function plainScreens(game: string) {
  const description = JSON.parse(await loadText(game, "plain.json"));
  const words = new Wording(game, description, (await loadRulebook(game)).has_money);
  return { card: cardOf(game), game: gameOf(words), manual: manualOf(words), hint: hintOf(words) };
}
