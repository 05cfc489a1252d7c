import type { Seat } from "../core/protocol";
import { usePlayer } from "./sitting";

const SHAPES = [
  "M16 2a14 14 0 1 0 0 28 14 14 0 0 0 0-28z", // circle
  "M7 3h18q4 0 4 4v18q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z", // square
  "M13.5 4q2.5-4 5 0l11.5 21q2 4-2.5 4h-23Q0 29 2 25z", // triangle
  "M14 2q2-2 4 0l12 12q2 2 0 4L18 30q-2 2-4 0L2 18q-2-2 0-4z", // diamond
  "M16 1l6 7.5 9 4-5 8 -.5 10-9.5-3.5-9.5 3.5-.5-10-5-8 9-4z", // star
  "M9 3.5h14L30.5 16 23 28.5H9L1.5 16z", // hexagon
  "M16 30C6 23 1.5 18 1.5 11.5a7.7 7.7 0 0 1 14.5-4 7.7 7.7 0 0 1 14.5 4C30.5 18 26 23 16 30z", // heart
  "M9 9a7 7 0 1 1 14 0 7 7 0 1 1 0 14 7 7 0 1 1-14 0A7 7 0 1 1 9 9z", // clover
];

export const COLOURS = [...SHAPES.keys()];

export function colourOf(colour: number): string {
  return `var(--player-${colour})`;
}

/** A player's colour, as a CSS value. Text on it is `--ink`. */
export function useColour(seat: Seat): string {
  return colourOf(usePlayer(seat).colour);
}

interface Placement {
  /** Inside another SVG, in its units. In HTML, a token is 1.4 em wide. */
  x?: number;
  y?: number;
  size?: number;
}

/** One of the eight characters: a colour and a shape that always go together. */
export function Character({ colour, x, y, size }: { colour: number } & Placement) {
  return (
    <svg
      class={size === undefined ? "token" : undefined}
      viewBox="-1 -1 34 34"
      aria-hidden="true"
      {...{ x, y, width: size, height: size }}
    >
      <path class="token-body" d={SHAPES[colour]} fill={colourOf(colour)} />
      <path class="token-face" d="M12.5 15v1.5m7-1.5v1.5M13.5 20.5q2.5 2.2 5 0" />
    </svg>
  );
}

export function Token({ seat, ...placement }: { seat: Seat } & Placement) {
  return <Character colour={usePlayer(seat).colour} {...placement} />;
}

/** A name is always text, isolated for direction and cut with an ellipsis. */
export function PlayerName({ seat, token = true }: { seat: Seat; token?: boolean }) {
  return (
    <span class="player">
      {token && <Token seat={seat} />}
      <bdi>{usePlayer(seat).name}</bdi>
    </span>
  );
}

/** A name for use inside a string, such as an `aria-label`. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
