import { useMemo } from "preact/hooks";
import { colourOf, language, type Seat, useMoney, useTable } from "tablee-kit";
import { Flag, Metro, Service, Shop } from "../art/buildings";
import { EmptyPremises } from "../art/Houses";
import type { Town } from "../wire";
import { rough, serviceAt } from "../words";
import { fitted, PLOT } from "./geometry";

interface Props {
  view: Town;
  square: number;
  /** Without its plate, where the figures stand beside it. */
  bare?: boolean;
  /** On a phone's map, where a figure must be short and large. */
  small?: boolean;
}

/** One square: its building, its owner's flag, and for a shop, roughly what a visit costs. */
export function Lot({ view, square, bare, small }: Props) {
  const money = useMoney();
  const { seats } = useTable().table;
  const colour = (seat?: Seat) => seats.find((player) => player.seat === seat)?.colour;
  const premises = view.premises[square];
  const business = premises?.business;
  const owner = colour(premises?.owner);
  const operator = colour(business?.operator) ?? 0;
  const service = serviceAt(view, square);

  const building = () => {
    if (business) return <Shop key={business.sector} {...business} colour={operator} />;
    if (premises) return <EmptyPremises variant={square} />;
    return service ? <Service kind={service} /> : <Metro />;
  };
  const plate = (text: string) => (
    <g class="fr-plate">
      {small && <rect x="5" y="70" width="78" height="32" rx="6" fill={colourOf(operator)} />}
      <text x="44" y={small ? 96 : 99.5} font-size={fitted(text, small ? 31 : 17)}>
        {text}
      </text>
    </g>
  );

  // Memoised, since all forty lots are rendered at every beat and hardly any has changed.
  return useMemo(
    () => (
      <svg
        class="fr-lot"
        viewBox={`0 0 ${PLOT.width} ${bare ? 86 : PLOT.height}`}
        aria-hidden="true"
      >
        {building()}
        {owner !== undefined && <Flag key={owner} colour={owner} />}
        {!bare && business && plate(rough(business.consumption, money, small))}
      </svg>
    ),
    [square, owner, operator, JSON.stringify(business), language.value],
  );
}
