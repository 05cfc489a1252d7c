import { useLayoutEffect, useRef } from "preact/hooks";
import {
  type Beat,
  isolated,
  type Scene,
  type Seat,
  Token,
  useColour,
  usePlayer,
} from "tablee-kit";
import { type Event, playerAt, seatsOf, type View } from "../wire";
import { t } from "../words";

/** Départ is in the heading, above the 1st and the names of the days. */
const START_ROW = -1.2;
const HOP = 0.25;
const PER_ROW = 3;

function cellOf(day: number): [column: number, row: number] {
  return day === 0 ? [0, START_ROW] : [(day - 1) % 7, Math.floor((day - 1) / 7)];
}

const shift = (x: number, y: number) => ({ transform: `translate(${x * 100}%, ${y * 100}%)` });

function hops(days: number[]) {
  return days.map(cellOf).flatMap(([x, y], index, cells) => {
    const [fromX, fromY] = cells[index - 1] ?? [x, y];
    return [...(index ? [shift((fromX + x) / 2, (fromY + y) / 2 - HOP)] : []), shift(x, y)];
  });
}

/** Pawns on the same day stand side by side, in two rows if need be. */
function huddle(place: number, count: number) {
  const row = Math.floor(place / PER_ROW);
  const inRow = Math.min(PER_ROW, count - row * PER_ROW);
  return {
    "--across": (place % PER_ROW) - (inRow - 1) / 2,
    "--down": count > PER_ROW ? row - 0.5 : 0,
    "--size": count > 2 ? 0.76 : 1,
  };
}

export function Pawns({ scene: { view, beat } }: { scene: Scene<View, Event> }) {
  const seats = seatsOf(view.players).filter((seat) => !playerAt(view, seat).resigned);
  const firstMonth = Math.min(...seats.map((seat) => playerAt(view, seat).month));
  return seats.map((seat) => {
    const { day, month, finished } = playerAt(view, seat);
    const company = seats.filter((other) => playerAt(view, other).day === day);
    return (
      <Pawn
        key={seat}
        {...{ seat, day, month, beat }}
        active={seat === view.turn}
        ahead={month > firstMonth && !finished}
        place={company.indexOf(seat)}
        count={company.length}
      />
    );
  });
}

interface Props {
  seat: Seat;
  day: number;
  month: number;
  active: boolean;
  /** In a later month than someone, so that the day alone would mislead. */
  ahead: boolean;
  place: number;
  count: number;
  beat?: Beat<View, Event>;
}

function Pawn({ seat, day, month, active, ahead, place, count, beat }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const name = isolated(usePlayer(seat).name);
  useLayoutEffect(() => {
    if (beat?.event.type !== "move" || beat.event.seat !== seat) return;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const { from, to, cause } = beat.event;
    const days =
      cause === "roll"
        ? Array.from({ length: to - from + 1 }, (_, step) => from + step)
        : [from, to];
    element.current?.animate(hops(days), beat.ms);
  }, [beat?.id]);
  return (
    <div
      ref={element}
      class={active ? "pd-pawn pd-active" : "pd-pawn"}
      style={{ ...shift(...cellOf(day)), "--colour": useColour(seat) }}
      role="img"
      data-overlay
      data-focus={active || undefined}
      aria-label={t("calendar.where", { name, day, month })}
    >
      <span style={huddle(place, count)}>
        <Token seat={seat} />
        {ahead && <b>{t("calendar.month", { month })}</b>}
      </span>
    </div>
  );
}
