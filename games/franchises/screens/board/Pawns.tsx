import { useLayoutEffect, useRef } from "preact/hooks";
import { type Seat, Token } from "tablee-kit";
import { isWhite, playerOf, seatsInPlay, type TownScene } from "../wire";
import { type Point, percent } from "./geometry";
import { type Walk, walkOf } from "./motion";

/** In the units of the drawing that the pawns stand on. */
export interface Track {
  field: "square" | "money_square";
  length: number;
  width: number;
  pawnSize: number;
  /** The size of the pawn whose turn it is, if it is larger. */
  activeSize?: number;
  /** How far apart the outermost pawns of one square may stand. */
  spread: number;
  standOn(square: number): Point;
  bendsBefore?(square: number): Point[];
}

const HOP = 0.4;

// A translation in percent is of the pawn's own size, so it holds at any scale.
const at = ({ x, y }: Point, size: number) =>
  `translate(${percent(x - size / 2, size)}, ${percent(y - size / 2, size)})`;

/** Each step is a hop, or a dash around the bends. */
function route(track: Track, end: number, steps: number, rest: Point): Keyframe[] {
  const squareAfter = (step: number) => (end - steps + step + track.length) % track.length;
  let from = track.standOn(squareAfter(0));
  const frames = [{ ...from, offset: 0 }];
  for (let step = 1; step <= steps; step++) {
    const to = step === steps ? rest : track.standOn(squareAfter(step));
    const bends = track.bendsBefore?.(squareAfter(step)) ?? [];
    const hop = { x: (from.x + to.x) / 2, y: to.y - HOP * track.pawnSize };
    const points = [...(bends.length > 0 ? bends : [hop]), to];
    for (const [index, point] of points.entries()) {
      frames.push({ ...point, offset: (step - 1 + (index + 1) / points.length) / steps });
    }
    from = to;
  }
  return frames.map((frame) => ({ offset: frame.offset, transform: at(frame, track.pawnSize) }));
}

/** Side by side, and in two rows once they would hide each other. */
function standInCrowd(track: Track, square: number, index: number, crowd: number): Point {
  const { x, y } = track.standOn(square);
  const gap = Math.min(track.pawnSize * 0.85, track.spread / Math.max(1, crowd - 1));
  const row = gap < track.pawnSize / 2 ? (index % 2) - 0.5 : 0;
  return { x: x + gap * (index - (crowd - 1) / 2), y: y + row * track.pawnSize * 0.6 };
}

interface PawnProps {
  track: Track;
  seat: Seat;
  square: number;
  rest: Point;
  active: boolean;
  walk?: Walk & { id: number };
}

function Pawn({ track, seat, square, rest, active, walk }: PawnProps) {
  const element = useRef<HTMLSpanElement>(null);
  const size = (active && track.activeSize) || track.pawnSize;
  useLayoutEffect(() => {
    if (!walk) return;
    const { delay, duration, steps } = walk;
    const frames = route(track, square, steps, rest);
    const animation = element.current?.animate(frames, { delay, duration, fill: "backwards" });
    return () => animation?.cancel();
  }, [walk?.id]);
  return (
    <span
      ref={element}
      class={active ? "fr-pawn fr-active" : "fr-pawn"}
      data-focus={(active && track.field === "square") || undefined}
      style={{ width: percent(track.pawnSize, track.width), transform: at(rest, track.pawnSize) }}
    >
      <span style={{ transform: `scale(${size / track.pawnSize})` }}>
        <Token seat={seat} />
      </span>
    </span>
  );
}

export function Pawns({ track, view, beat }: TownScene & { track: Track }) {
  const seats = seatsInPlay(view);
  const squareOf = (seat: Seat) => playerOf(view, seat)[track.field];
  const roll = beat?.event.type === "roll" ? beat.event : undefined;
  const walker = roll && isWhite(roll) === (track.field === "square") ? roll.seat : undefined;
  const walk = walkOf(beat);
  return seats.map((seat) => {
    const crowd = seats.filter((other) => squareOf(other) === squareOf(seat));
    return (
      <Pawn
        key={seat}
        {...{ track, seat }}
        square={squareOf(seat)}
        rest={standInCrowd(track, squareOf(seat), crowd.indexOf(seat), crowd.length)}
        active={seat === view.turn}
        walk={seat === walker && beat && walk ? { ...walk, id: beat.id } : undefined}
      />
    );
  });
}
