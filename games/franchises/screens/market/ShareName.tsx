import { type Seat, Token } from "tablee-kit";
import { COMPANY_NAMES } from "tablee-kit/market";
import type { Jump, Town } from "../wire";
import { shopName } from "../words";
import { Change } from "./Change";

/** Read from the symbol, `BAK0`, so that a brand keeps its name after it has left the market. */
export function brandOf(view: Town, symbol: string): { seat: Seat; sector: string } | undefined {
  const [, letters, seat] = /^(\D+)(\d+)$/.exec(symbol.toLowerCase()) ?? [];
  const sector = letters && view.board.sectors.find((each) => each.startsWith(letters));
  return sector ? { seat: Number(seat), sector } : undefined;
}

export function shareTitle(view: Town, symbol: string): string {
  const brand = brandOf(view, symbol);
  if (brand) return view.brand_names[symbol] ?? shopName(brand.sector);
  return (COMPANY_NAMES as Record<string, string>)[symbol] ?? symbol;
}

/** A player's own words: always text, isolated for direction and cut with an ellipsis. */
export function BrandName({ name, seat }: { name: string; seat?: Seat }) {
  return (
    <b class="fr-share-name">
      {seat !== undefined && <Token seat={seat} />}
      <bdi>{name}</bdi>
    </b>
  );
}

/** A company's name; for a brand, its owner's token and its name, or else its trade. */
export function ShareName({ view, symbol }: { view: Town; symbol: string }) {
  return <BrandName name={shareTitle(view, symbol)} seat={brandOf(view, symbol)?.seat} />;
}

export function Jumps({ view, jumps }: { view: Town; jumps: Jump[] }) {
  return jumps.map(({ symbol, percent }, index) => (
    <span key={index}>
      {index > 0 && ", "}
      <ShareName {...{ view, symbol }} /> <Change fraction={percent / 100} />
    </span>
  ));
}
