import { useMemo } from "preact/hooks";
import { language, useMoney } from "tablee-kit";
import { Emblem } from "../art/Emblem";
import type { TownScene } from "../wire";
import { keyOf, rough, t } from "../words";
import { Pawns, type Track } from "./Pawns";

const SQUARE_WIDTH = 60;
const LENGTH = 12;

/** A phone has the `small` one. The TV has the `low` one while the market needs room. */
const SHAPES = {
  tall: { height: 122, emblem: 42, pawnSize: 40, pawnY: 94 },
  low: { height: 62, emblem: 32, pawnSize: 29, pawnY: 46 },
  small: { height: 78, emblem: 40, pawnSize: 40, pawnY: 56 },
};

export function MoneyTrack({ shape, ...scene }: TownScene & { shape: keyof typeof SHAPES }) {
  const money = useMoney();
  const { view } = scene;
  const { height, emblem, pawnSize, pawnY } = SHAPES[shape];
  const track: Track = {
    field: "money_square",
    length: LENGTH,
    width: LENGTH * SQUARE_WIDTH,
    pawnSize,
    spread: 36,
    standOn: (square) => ({ x: (square + 0.5) * SQUARE_WIDTH, y: pawnY }),
  };
  const squares = useMemo(
    () => (
      <svg viewBox={`0 0 ${track.width} ${height}`} aria-hidden="true">
        {view.board.money_track.map((kind, square) => (
          <g key={square} transform={`translate(${square * SQUARE_WIDTH})`}>
            <rect class={`fr-ink fr-${kind}`} x="1" y="1" width="58" height={height - 2} rx="11" />
            <Emblem of={kind} x={(SQUARE_WIDTH - emblem) / 2} y={5} size={emblem} />
            {(shape === "tall" || (shape === "low" && kind === "salary")) && (
              <text x="30" y={emblem + 20}>
                {kind === "salary" ? rough(view.terms.salary, money) : t(keyOf("deck", kind))}
              </text>
            )}
          </g>
        ))}
      </svg>
    ),
    [shape, language.value],
  );
  return (
    <div class="fr-money" role="img" aria-label={t("money_track")}>
      {squares}
      <Pawns track={track} {...scene} />
    </div>
  );
}
