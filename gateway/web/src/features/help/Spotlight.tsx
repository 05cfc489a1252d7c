import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

/** The board may still be loading, and its pawns may move. */
const LOOK_EVERY_MS = 250;
const MARGIN_PERCENT = 0.4;

type Hole = Record<"x" | "y" | "width" | "height", string>;

/** In percent of the cover, so that they fit a stage at any scale. */
function holesIn(cover: Element, selector: string): Hole[] {
  const frame = cover.getBoundingClientRect();
  const percent = (px: number, of: number, margins: number) =>
    `${((100 * px) / of + margins * MARGIN_PERCENT).toFixed(1)}%`;
  return Array.from(cover.parentElement?.querySelectorAll(selector) ?? [])
    .map((part) => part.getBoundingClientRect())
    .filter(({ width }) => width > 0)
    .map(({ left, top, width, height }) => ({
      x: percent(left - frame.left, frame.width, -1),
      y: percent(top - frame.top, frame.height, -1),
      width: percent(width, frame.width, 2),
      height: percent(height, frame.height, 2),
    }));
}

/** Dims its parent, but for the parts that match `at`. With no such part it dims nothing. */
export function Spotlight({ at }: { at: string }) {
  const cover = useRef<SVGSVGElement>(null);
  const mask = useId();
  const [holes, setHoles] = useState<Hole[]>([]);
  useLayoutEffect(() => {
    const look = () => {
      const found = holesIn(cover.current as Element, at);
      setHoles((known) => (JSON.stringify(known) === JSON.stringify(found) ? known : found));
    };
    look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [at]);
  const outlines = holes.map((hole, index) => <rect key={index} rx="8" {...hole} />);
  return (
    <svg ref={cover} class="tour-spotlight" aria-hidden="true">
      <mask id={mask}>
        <rect x="-5%" y="-5%" width="110%" height="110%" fill="#fff" />
        {outlines}
      </mask>
      {holes.length > 0 && (
        <g key={at} mask={`url(#${mask})`}>
          <rect class="tour-shade" rx="12" width="100%" height="100%" />
          <g class="tour-rings">{outlines}</g>
        </g>
      )}
    </svg>
  );
}
