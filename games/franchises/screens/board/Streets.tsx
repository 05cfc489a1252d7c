import { streetName } from "../words";
import { CITY, PLOT, placeOf, RETURN_X, ROAD_Y, SQUARES, STREET_HEIGHT } from "./geometry";

const SKIES = ["#d9f5df", "var(--day)", "#ffe6d2", "#ebdfff"];
const SKYLINES = ["#bde8c8", "#b9dffa", "#fbd0b4", "#d6c4f7"];
const PAVEMENT_Y = 84;

/** Treetops in the first street, and ever taller blocks towards the last. */
function skyline(street: number): string {
  let path = `M0 ${PAVEMENT_Y}`;
  for (let block = 0; block < CITY.width / 32; block++) {
    const rise = 22 + street * 7 + ((block * block * 7 + street * 5) % 11) * (2 + street * 0.5);
    path += `V${PAVEMENT_Y - rise}${street === 0 ? "a16 16 0 0 1 32 0" : "h32"}`;
  }
  return `${path}V${PAVEMENT_Y}z`;
}

const road = (street: number) => street * STREET_HEIGHT + ROAD_Y;
const RIGHT = CITY.width - RETURN_X;
const LOOP = `M${RETURN_X} ${road(0)}H${RIGHT}V${road(1)}H${3 * RETURN_X + 3}V${road(2)}H${RIGHT}V${road(3)}H${RETURN_X}z`;

const ARROWS = Array.from({ length: SQUARES }, (_, square) => {
  const { x, y, street } = placeOf(square);
  if (square % 10 === 0) return "";
  return street % 2 === 0
    ? `M${x + PLOT.width - 2} ${y + ROAD_Y - 4}l4 4-4 4`
    : `M${x + 2} ${y + ROAD_Y - 4}l-4 4 4 4`;
}).join("");

/** What never changes: skies, pavements, the road and its markings. */
export function Streets({ small }: { small?: boolean }) {
  return (
    <svg class="fr-streets" viewBox={`0 0 ${CITY.width} ${CITY.height}`} aria-hidden="true">
      {SKIES.map((sky, street) => (
        <g key={sky} transform={`translate(0 ${street * STREET_HEIGHT})`}>
          <path d={`M0-2h${CITY.width}v${STREET_HEIGHT + 2}H0z`} fill={sky} />
          <path d={skyline(street)} fill={SKYLINES[street]} />
          <path d={`M0 ${PAVEMENT_Y}h${CITY.width}v32H0z`} fill="var(--paper)" />
        </g>
      ))}
      <path d={LOOP} class="fr-kerb" />
      <path d={LOOP} class="fr-road" />
      {!small && <path d={ARROWS} class="fr-arrows" />}
      {Array.from({ length: SQUARES }, (_, square) => {
        const { x, y, street } = placeOf(square);
        const first = square % 10 === 0;
        // On a phone's map, a street's name takes the room of its first two plots.
        if (small && square % 10 === 1) return null;
        const left = small && first ? (x + placeOf(square + 1).x) / 2 : x;
        return (
          <text
            key={square}
            x={left + PLOT.width / 2}
            y={y + ROAD_Y + (small ? 10 : 4.5)}
            class={first ? "fr-street-name" : ""}
          >
            {first ? streetName(street) : square}
          </text>
        );
      })}
    </svg>
  );
}
