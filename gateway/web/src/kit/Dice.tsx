import { t } from "./language";

/** The cells of a 3 × 3 grid that each face fills. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Dice, 1 em each, that tumble in when mounted: give each roll its own `key`. */
export function Dice({
  values,
  dark,
  still,
}: {
  values: number[];
  dark?: boolean;
  still?: boolean;
}) {
  return (
    <span
      class={`dice ${dark ? "dark" : ""} ${still ? "" : "tumbling"}`}
      role="img"
      aria-label={t("dice", { faces: values.join(" + ") })}
    >
      {values.map((value, index) => (
        <span key={index} class="die">
          <svg viewBox="0 0 40 40" aria-hidden="true">
            {PIPS[value - 1]?.map((cell) => (
              <circle
                key={cell}
                cx={9 + (cell % 3) * 11}
                cy={9 + Math.floor(cell / 3) * 11}
                r="4.2"
              />
            ))}
          </svg>
        </span>
      ))}
    </span>
  );
}
