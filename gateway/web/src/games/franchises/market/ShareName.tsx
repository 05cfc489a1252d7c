import { type Seat, Token } from "../../../kit";
import type { Town } from "../wire";
import { shopName } from "../words";
import { companyName } from "./history";

export function brandOf(view: Town, symbol: string): { seat: Seat; sector: string } | undefined {
  for (const [seat, { brands }] of Object.entries(view.players)) {
    const sector = Object.keys(brands).find((each) => brands[each] === symbol);
    if (sector) return { seat: Number(seat), sector };
  }
  return undefined;
}

export function shareTitle(view: Town, symbol: string): string {
  const brand = brandOf(view, symbol);
  return brand ? shopName(brand.sector) : companyName(symbol);
}

/** A company's name; for a brand, its owner's token and its trade. */
export function ShareName({ view, symbol }: { view: Town; symbol: string }) {
  const brand = brandOf(view, symbol);
  return (
    <b class="fr-share-name">
      {brand && <Token seat={brand.seat} />}
      {shareTitle(view, symbol)}
    </b>
  );
}
