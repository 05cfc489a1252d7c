import { useMemo } from "preact/hooks";
import { colourOf, language, useColour, useTable } from "tablee-kit";
import { isWalking, spotlit } from "../scene";
import { playerOf, shopBrandName, type Town, type TownScene, tollAt } from "../wire";
import { t } from "../words";
import { bendsBefore, CITY, PLOT, percent, placeOf, roadside, SQUARES } from "./geometry";
import { Lot } from "./Lot";
import { Pawns, type Track } from "./Pawns";
import { Reach } from "./Reach";
import { Streets } from "./Streets";

const TRACK: Track = {
  field: "square",
  length: SQUARES,
  width: CITY.width,
  pawnSize: 41,
  activeSize: 60,
  spread: 72,
  standOn: roadside,
  bendsBefore,
};
const SMALL_TRACK: Track = { ...TRACK, pawnSize: 50, activeSize: 72 };

const PLACES = Array.from({ length: SQUARES }, (_, square) => {
  const { x, y } = placeOf(square);
  return {
    left: percent(x, CITY.width),
    top: percent(y, CITY.height),
    width: percent(PLOT.width, CITY.width),
    // A lot that swells for attention grows towards the middle, and so stays in sight.
    transformOrigin: `${percent(x, CITY.width - PLOT.width)} ${percent(y, CITY.height - PLOT.height)}`,
  };
});

/** A brand's name, over the door of each of its shops. */
function Sign({ view, square }: { view: Town; square: number }) {
  const { seats } = useTable().table;
  const name = shopBrandName(view, square);
  const operator = view.premises[square]?.business?.operator;
  const colour = colourOf(seats.find(({ seat }) => seat === operator)?.colour ?? 0);
  return name ? (
    <bdi class="fr-sign" style={{ background: colour }}>
      {name}
    </bdi>
  ) : null;
}

interface Props extends TownScene {
  /** A phone's map, with larger pawns and lettering. */
  small?: boolean;
  /** The square that is shown large elsewhere, and so need not swell. */
  enlarged?: number;
}

/** The outer track. */
export function City({ small, enlarged, ...scene }: Props) {
  const { view, beat } = scene;
  const streets = useMemo(() => <Streets small={small} />, [language.value]);
  const lit = beat ? spotlit(beat) : [];
  const here = isWalking(beat) ? undefined : playerOf(view, view.turn).square;
  const deal = beat?.event.type === "transfer" ? beat.event.reason : "deal";
  const look = (square: number) => {
    if (lit.includes(square) && square !== enlarged) return `fr-lit fr-${deal}`;
    if (square === here || square === enlarged) return "fr-here";
    if (!view.threats) return "";
    if (!view.threats[square]) return "fr-beyond";
    return view.premises[square] && tollAt(view, square, view.turn) ? "fr-danger" : "fr-safe";
  };
  return (
    <div
      class={small ? "fr-city fr-small" : "fr-city"}
      style={{ "--colour": useColour(view.turn) }}
      role="img"
      aria-label={t("city")}
    >
      {streets}
      {PLACES.map((place, square) => {
        return (
          <div key={square} class={`fr-place ${look(square)}`} style={place} data-square={square}>
            <Lot {...{ view, square, small }} />
            {!small && <Sign {...{ view, square }} />}
          </div>
        );
      })}
      <Reach {...{ view, small }} />
      <Pawns track={small ? SMALL_TRACK : TRACK} {...scene} />
    </div>
  );
}
