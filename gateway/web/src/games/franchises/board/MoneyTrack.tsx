import { useMemo } from "preact/hooks";
import { language, money } from "../../../kit";
import { Emblem } from "../art/Emblem";
import type { TownScene } from "../wire";
import { keyOf, t } from "../words";
import { Pawns, type Track } from "./Pawns";

const SQUARE_WIDTH = 60;
const LENGTH = 12;

const TRACK: Track = {
  field: "money_square",
  length: LENGTH,
  width: LENGTH * SQUARE_WIDTH,
  pawnSize: 27,
  spread: 40,
  standOn: (square) => ({ x: (square + 0.5) * SQUARE_WIDTH, y: 66 }),
};
const SMALL_TRACK: Track = { ...TRACK, pawnSize: 38 };

export function MoneyTrack({ small, ...scene }: TownScene & { small?: boolean }) {
  const { view } = scene;
  const squares = useMemo(
    () => (
      <svg viewBox={`0 0 ${TRACK.width} 82`} aria-hidden="true">
        {view.board.money_track.map((kind, square) => (
          <g key={square} transform={`translate(${square * SQUARE_WIDTH})`}>
            <rect class={`fr-ink fr-${kind}`} x="1" y="1" width="58" height="80" rx="11" />
            <Emblem of={kind} x={14} y={5} size={32} />
            <text x="30" y="50">
              {kind === "salary" ? money(view.terms.salary) : t(keyOf("deck", kind))}
            </text>
          </g>
        ))}
      </svg>
    ),
    [language.value],
  );
  return (
    <div class={small ? "fr-money fr-small" : "fr-money"} role="img" aria-label={t("money_track")}>
      {squares}
      <Pawns track={small ? SMALL_TRACK : TRACK} {...scene} />
    </div>
  );
}
