import { ZoomIn, ZoomOut } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { FittedStage } from "../../features/board/Stage";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { useScene } from "../../kit/sitting";

const FOLLOW_EVERY_MS = 250;
/** A pawn may hop on the spot by this much. */
const STILL_PX = 24;
/** Four fifths of the stage's own size: prices can be read, and a few squares fit across. */
const CLOSE_UP = 0.8;

/** A card that is on show, or else the topmost focus, such as the pawn of whoever is playing. */
function subjectIn(box: HTMLElement): HTMLElement | undefined {
  const focuses = Array.from(box.querySelectorAll<HTMLElement>("[data-focus]"));
  return box.querySelector<HTMLElement>("[data-show] > *") ?? focuses.pop();
}

/** Keeps all of the subject in the middle. While that stands still, people may look around. */
function follow(box: HTMLElement): () => void {
  let centred = "";
  const centre = () => {
    const subject = subjectIn(box);
    if (!subject) return;
    const fits = [box.clientWidth / subject.offsetWidth, box.clientHeight / subject.offsetHeight];
    box.style.setProperty("--zoom", `${Math.min(CLOSE_UP, ...fits)}`);
    const focus = subject.getBoundingClientRect();
    const frame = box.getBoundingClientRect();
    const left = box.scrollLeft + focus.x - frame.x + (focus.width - frame.width) / 2;
    const top = box.scrollTop + focus.y - frame.y + (focus.height - frame.height) / 2;
    const place = [left, top, box.scrollWidth].map((px) => Math.round(px / STILL_PX)).join();
    if (place !== centred) box.scrollTo(left, top);
    centred = place;
  };
  centre();
  const timer = setInterval(centre, FOLLOW_EVERY_MS);
  return () => clearInterval(timer);
}

/** The board at a size that can be read, around whoever is playing, or else all of it at once. */
export function BoardWindow() {
  const [isWhole, setWhole] = useState(false);
  const { turn } = useScene().view;
  const box = useRef<HTMLElement>(null);
  useEffect(() => (isWhole ? undefined : follow(box.current as HTMLElement)), [isWhole, turn]);
  return (
    <div class="board-window">
      <section
        ref={box}
        class={isWhole ? "" : "close-up"}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a keyboard must reach it
        tabIndex={0}
        aria-label={t("spectator.board")}
      >
        <FittedStage />
      </section>
      <Button kind="quiet" icon={isWhole ? ZoomIn : ZoomOut} onClick={() => setWhole(!isWhole)}>
        {t(isWhole ? "spectator.close_up" : "spectator.whole")}
      </Button>
    </div>
  );
}
