import { EMBLEMS, PAINTS } from "./emblems";

interface Props {
  of: string;
  /** Inside another SVG, in its units. In HTML, an emblem is sized by the font. */
  x?: number;
  y?: number;
  size?: number;
}

export function Emblem({ of, x, y, size }: Props) {
  return (
    <svg
      class={size === undefined ? "fr-ink fr-emblem" : "fr-ink"}
      viewBox="0 0 32 32"
      aria-hidden="true"
      {...{ x, y, width: size, height: size }}
    >
      {EMBLEMS[of]?.flatMap(Object.entries).map(([paint, d]) => (
        <path key={d} d={d} fill={PAINTS[paint]} />
      ))}
    </svg>
  );
}
