import { Dices, Tv } from "lucide";
import type { RefObject } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { Button, settle } from "../../kit/Button";
import type { TourStep } from "../../kit/guide";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { hasRoomForBoard } from "../../kit/layout";
import { Part } from "../../kit/Part";
import { PlayerName } from "../../kit/Player";
import { readAloud } from "../../kit/settings";
import { useMoney, useScene, useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { hasHints } from "../catalogue/catalogue";
import { Spoken } from "../speech";
import { Browse } from "./Browse";
import { Skip } from "./Skip";
import { Spotlight } from "./Spotlight";
import { useGuide } from "./useGuide";
import "./tour.css";

/** The same in every game. `first` is who is about to begin. */
function lastStep(game: string, first?: Seat): TourStep {
  const begins =
    first !== undefined && t.rich("tour.begins", { player: <PlayerName seat={first} /> });
  const step = { title: t("tour.last.title"), text: begins, pointsAt: "[data-focus]" };
  if (!hasHints(game)) return step;
  return {
    ...step,
    text: [t.rich("tour.last.text"), " ", begins],
    picture: (
      <span class="tour-main-button">
        <Icon of={Dices} />
      </span>
    ),
  };
}

/** The step to show. It goes by the server's clock, so that all screens are at the same one. */
function useStepDue(count: number): number | undefined {
  const { table, clockOffset } = useSitting();
  const [, redraw] = useState({});
  const { began_at = 0, ends_at = 0 } = table.tour ?? {};
  const stepMs = (ends_at - began_at) / count;
  const elapsed = Math.max(0, Date.now() + clockOffset - began_at);
  useEffect(() => {
    if (!table.tour || count === 0) return;
    const timer = setTimeout(() => redraw({}), stepMs - (elapsed % stepMs));
    return () => clearTimeout(timer);
  });
  return table.tour && Math.min(count - 1, Math.floor(elapsed / stepMs));
}

/** A remote's OK then reaches the button, and a screen reader says the step that describes it. */
function useFocus(card: RefObject<HTMLElement | null>, isReady: boolean): void {
  useEffect(() => {
    if (!isReady || document.querySelector("dialog[open]")) return;
    const button = card.current?.querySelector<HTMLElement>("[data-skip], [data-next]");
    button?.focus({ preventScroll: true });
  }, [isReady]);
}

/** A key that is still held from Start must not skip the tour. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function ToTheTv({ onStay }: { onStay(): void }) {
  return (
    <div class="tour-to-tv">
      <Icon of={Tv} />
      <b>{t("tour.tv")}</b>
      <Button kind="quiet" onClick={onStay}>
        {t("tour.tv.stay")}
      </Button>
    </div>
  );
}

/** One step in words, beside the stage. A screen that has no stage shows the game's map with it. */
export default function Tour() {
  const { game, table, screen, setOnDevice } = useSitting();
  const scene = useScene();
  const guide = useGuide();
  const money = useMoney();
  const { tour } = table;
  const steps = guide
    ? [
        ...guide.steps(scene.view, table.options, money),
        lastStep(table.game, tour && scene.view.turn),
      ]
    : [];
  const [chosen, choose] = useState(0);
  const index = useStepDue(steps.length) ?? chosen;
  const step = steps[index];
  const spotlight = step?.pointsAt;
  useLayoutEffect(() => {
    setOnDevice({ spotlight });
    return () => setOnDevice({ spotlight: undefined });
  }, [spotlight]);

  // Skip appears where Start was, and later a move where Skip was. A late tap must hit neither.
  useLayoutEffect(() => {
    settle();
    return settle;
  }, []);

  const [staysHere, stay] = useState(false);
  const isSmall = !useSignal(hasRoomForBoard);
  const looksAway = tour?.on_tv && screen === "join" && isSmall && !staysHere;
  const isReadAloud = useSignal(readAloud) && screen !== "join";
  const Board = guide && (guide.Map ?? game.Column);
  const card = useRef<HTMLElement>(null);
  const words = useId();
  useFocus(card, guide !== undefined);
  return (
    <section ref={card} class="tour" aria-label={t("status.tour")} onKeyDown={ignoreHeldKey}>
      {looksAway && <ToTheTv onStay={() => stay(true)} />}
      {Board && !looksAway && (
        <div class="tour-map">
          <Part>
            <Board {...scene} />
          </Part>
          {spotlight && <Spotlight at={spotlight} />}
        </div>
      )}
      <div class="tour-card paper card" data-step={step && index + 1}>
        <div class="tour-progress" aria-hidden="true">
          {steps.map((_, place) => (
            <i key={place} class={place <= index ? "reached" : ""} />
          ))}
        </div>
        <div class="tour-picture" aria-hidden="true">
          {step?.picture}
        </div>
        <div id={words} aria-live="polite" aria-atomic="true">
          {step && (
            <>
              <span class="unseen">{t("tour.step", { step: index + 1, count: steps.length })}</span>
              <h2>{step.title}</h2>
              <p>{step.text}</p>
            </>
          )}
        </div>
      </div>
      <div class="tour-buttons pinned">
        {tour ? (
          <Skip tour={tour} describedBy={words} />
        ) : (
          <Browse index={index} count={steps.length} describedBy={words} onTurn={choose} />
        )}
      </div>
      {step && isReadAloud && (
        <Spoken key={chosen} subject={index}>
          {step.text}
        </Spoken>
      )}
    </section>
  );
}
