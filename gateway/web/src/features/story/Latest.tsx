import type { VNode } from "preact";
import { t } from "../../kit/language";
import { Part } from "../../kit/Part";
import { useScene, useSitting } from "../../kit/sitting";
import { AsPlayed } from "./AsPlayed";
import { sentenceOf } from "./sentences";
import { useHappenings } from "./useHappenings";

const MOST_LINES = 8;

function Lines() {
  const sitting = useSitting();
  const { view } = useScene();
  const lines: VNode[] = [];
  let hasAside = false;
  for (const { key, version, event, wasUndone } of useHappenings()) {
    const isAside = sitting.game.isAside?.(event, view) ?? false;
    if (isAside && hasAside) continue;
    hasAside ||= isAside;
    const sentence = sentenceOf(sitting, event, view);
    if (!sentence) continue;
    lines.unshift(
      <p key={key} class={wasUndone ? "undone" : undefined}>
        <AsPlayed at={version}>{sentence}</AsPlayed>
      </p>,
    );
    if (lines.length === MOST_LINES) break;
  }
  return <>{lines}</>;
}

/** The last events in words. Screen readers hear each one; the eye gets as many as fit. */
export function Latest() {
  return (
    <div class="story" role="log" aria-label={t("story")} data-clips>
      <Part>
        <Lines />
      </Part>
    </div>
  );
}
