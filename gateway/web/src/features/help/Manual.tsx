import { useEffect, useRef } from "preact/hooks";
import { currencyOf } from "../../core/amounts";
import { completed, loadRulebook } from "../../core/rulebooks";
import { Button } from "../../kit/Button";
import type { ManualTable, Manual as Rules } from "../../kit/game";
import { t } from "../../kit/language";
import { moneyIn } from "../../kit/numbers";
import { Loaded } from "../../kit/Part";
import { loadManual } from "../catalogue/catalogue";
import "./manual.css";

function Sections({ sections, at }: { sections: ReturnType<Rules>; at?: string }) {
  const article = useRef<HTMLElement>(null);
  const turnTo = (id?: string) => {
    const section = article.current?.querySelector<HTMLElement>(`#rule-${CSS.escape(id ?? "")}`);
    section?.focus({ preventScroll: true });
    section?.scrollIntoView();
  };
  useEffect(() => turnTo(at), [at]);
  return (
    <article ref={article} class="manual">
      <nav aria-label={t("manual.contents")}>
        {sections.map(({ id, title }) => (
          <Button key={id} repeatable onClick={() => turnTo(id)}>
            {title}
          </Button>
        ))}
      </nav>
      {sections.map(({ id, title, body }) => (
        <section key={id} id={`rule-${id}`} tabIndex={-1} aria-current={id === at}>
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </article>
  );
}

const loadRules = (game: string) => Promise.all([loadManual(game), loadRulebook(game)]);

/** A game's rules, opened at the section `at`. Without `options`, they are the rulebook's. */
export default function Manual(
  props: { game: string; at?: string } & Partial<Omit<ManualTable, "money">>,
) {
  const { game, at, view } = props;
  return (
    <Loaded from={loadRules} of={game}>
      {([rules, rulebook]) => {
        const options = completed(rulebook, props.options);
        const money = moneyIn(currencyOf(options));
        return <Sections sections={rules({ options, view, money }, rulebook.figures)} at={at} />;
      }}
    </Loaded>
  );
}
