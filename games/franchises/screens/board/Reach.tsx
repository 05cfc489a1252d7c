/** Where the roll that is owed can lead, and what each stop would cost. */

import { useMoney } from "tablee-kit";
import { playerOf, type Town, tollAt } from "../wire";
import { rough } from "../words";
import { CITY, fitted, PLOT, placeOf, roadside, SQUARES } from "./geometry";

function Stop({ view, square, small }: { view: Town; square: number; small?: boolean }) {
  const money = useMoney();
  const roll = (square - playerOf(view, view.turn).square + SQUARES) % SQUARES;
  const toll = tollAt(view, square, view.turn);
  const { x, y } = roadside(square);
  const text = rough(toll, money, small);
  return (
    <g
      class={view.premises[square] && toll ? "fr-threat" : undefined}
      transform={`translate(${x} ${placeOf(square).y})`}
      data-overlay
      data-reach={square}
    >
      {!small && (
        <g transform={`translate(0 ${y - placeOf(square).y})`}>
          <rect
            class="fr-way"
            x={-PLOT.width / 2 - 0.5}
            y="-12"
            width={PLOT.width + 1}
            height="22"
          />
          <circle r={10 + (view.threats?.[square] ?? 0)} />
          <text y="6" font-size="17">
            {roll}
          </text>
        </g>
      )}
      {toll > 0 && (
        <g transform={`translate(0 ${small ? 68 : 8})`}>
          <rect x={1.5 - PLOT.width / 2} width={PLOT.width - 3} height="33" rx="9" />
          <text y={small ? 28 : 26} font-size={fitted(text, small ? 33 : 27)}>
            {text}
          </text>
        </g>
      )}
    </g>
  );
}

export function Reach({ view, small }: { view: Town; small?: boolean }) {
  return (
    <svg class="fr-reach" viewBox={`0 0 ${CITY.width} ${CITY.height}`} aria-hidden="true">
      {Object.keys(view.threats ?? {}).map((square) => (
        <Stop key={square} square={Number(square)} {...{ view, small }} />
      ))}
    </svg>
  );
}
