import { Bell, Timer } from "lucide";
import { Icon, isolated, number, type Seat, Token, useSecondsUntil, useTable } from "tablee-kit";
import { type Headline, playerOf, seatsInPlay, type Town } from "../wire";
import { keyOf, t } from "../words";
import { Change } from "./Change";
import { ShareName } from "./ShareName";

export function News({ view, headline }: { view: Town; headline: Headline }) {
  const share = <ShareName view={view} symbol={headline.symbol} />;
  return (
    <span>
      {t.rich(keyOf("news", headline.story), { share })}{" "}
      <Change fraction={headline.percent / 100} />
    </span>
  );
}

/** The time to the next prices. */
export function Countdown({ view, terse }: { view: Town; terse?: boolean }) {
  const { quotes, table } = useTable();
  const seconds = useSecondsUntil(quotes && !quotes.closed ? quotes.nextAt : 0);
  const isFrozen = quotes?.closed || table.status !== "playing";
  const hasRung = view.terms.closing_bell && view.round === view.rounds;
  const state = hasRung ? "closed" : isFrozen ? "frozen" : seconds > 0 ? "open" : "waiting";
  return (
    <span class="fr-countdown">
      <Icon of={hasRung ? Bell : Timer} />{" "}
      {t(terse ? "market.clock.terse" : "market.clock", { state, seconds })}
    </span>
  );
}

function holdersOf(view: Town, symbol: string): Seat[] {
  return seatsInPlay(view).filter((seat) => symbol in playerOf(view, seat).shares);
}

/** The characters of those who hold a share. */
export function Holders({ view, symbol }: { view: Town; symbol: string }) {
  const holders = holdersOf(view, symbol);
  const names = useTable()
    .table.seats.filter(({ seat }) => holders.includes(seat))
    .map(({ name }) => isolated(name));
  return (
    holders.length > 0 && (
      <span
        class="fr-holders"
        role="img"
        aria-label={t("market.holders", { names: names.join(", ") })}
      >
        {holders.map((seat) => (
          <Token key={seat} seat={seat} />
        ))}
      </span>
    )
  );
}

export function dividendTerms({ terms }: Town): string {
  return t("market.dividend", {
    count: terms.shares_per_brand,
    percent: number(terms.dividend_percent / 100, { style: "percent" }),
  });
}
