import { useMemo } from "preact/hooks";
import { colourOf, language, money, type Seat, useTable } from "../../../kit";
import { EmptyPremises, Flag, Metro, Service, Shop } from "../art/buildings";
import type { Town } from "../wire";
import { serviceAt, t } from "../words";
import { PLOT } from "./geometry";

function Plate({ fill, text, bold }: { fill: string; text: string; bold?: boolean }) {
  return (
    <g class={bold ? "fr-ink fr-plate" : "fr-plate fr-plain"}>
      <rect x="5" y="84" width="78" height="18.5" rx="5" fill={fill} />
      <text x="44" y="99">
        {text}
      </text>
    </g>
  );
}

interface Props {
  view: Town;
  square: number;
  /** Without its plate, where the figures stand beside it. */
  bare?: boolean;
}

/** One square: its building, its owner's flag, and a plate with what a stop there costs. */
export function Lot({ view, square, bare }: Props) {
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
  const plate = () => {
    if (business)
      return <Plate bold fill={colourOf(operator)} text={money(business.consumption)} />;
    if (service) return <Plate bold fill="var(--white)" text={money(view.terms.service)} />;
    if (!premises) return <Plate fill="none" text={t("plate.metro")} />;
    return (
      <Plate fill="none" text={owner === undefined ? money(premises.price) : t("plate.to_let")} />
    );
  };

  // Forty of these are asked to draw at every beat, and hardly any has changed.
  return useMemo(
    () => (
      <svg
        class="fr-lot"
        viewBox={`0 0 ${PLOT.width} ${bare ? 86 : PLOT.height}`}
        aria-hidden="true"
      >
        {building()}
        {owner !== undefined && <Flag key={owner} colour={owner} />}
        {!bare && plate()}
      </svg>
    ),
    [square, owner, operator, JSON.stringify(business), language.value],
  );
}
