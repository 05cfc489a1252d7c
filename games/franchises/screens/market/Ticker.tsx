import { Newspaper } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Icon, useMoney, useTable } from "tablee-kit";
import type { Headline, Town } from "../wire";
import { t } from "../words";
import { Change } from "./Change";
import { trend, useMarketHistory } from "./history";
import { Countdown, Holders, News } from "./parts";
import { brandOf, ShareName } from "./ShareName";
import { brandsOf, greatestMovers, heldIn } from "./shortlist";
import "./style.css";

const PAGE_MS = 5000;
const PER_PAGE = 4;

function usePage(): number {
  const [page, setPage] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setPage((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return page;
}

/** The players' shares and brands, a few at a time, between headlines. The greatest movers fill a page. */
export default function Ticker({ view }: { view: Town }) {
  const money = useMoney();
  const { quotes } = useTable();
  const history = useMarketHistory();
  const page = usePage();
  const prices = quotes?.prices ?? {};
  const change = (symbol: string) => trend(history, symbol, prices[symbol] ?? 1);

  const followed = [...new Set([...brandsOf(view), ...heldIn(view)])].filter((s) => s in prices);
  const symbols = [...new Set([...followed, ...greatestMovers(Object.keys(prices), change)])];
  const first = (page % Math.max(1, Math.ceil(followed.length / PER_PAGE))) * PER_PAGE;
  const shown = symbols.slice(first, first + PER_PAGE);

  const headlines = (quotes?.headlines ?? []) as Headline[];
  const headline = page % 3 === 2 ? undefined : headlines[page % headlines.length];
  return (
    <section class="fr-ticker" aria-label={t("market")}>
      <p class="fr-ticker-name">
        <b>{t("market")}</b>
        <Countdown terse view={view} />
      </p>
      {headline ? (
        <p key={headline.symbol} class="fr-ticker-page fr-headline">
          <Icon of={Newspaper} /> <News {...{ view, headline }} />
        </p>
      ) : (
        <p key={first} class="fr-ticker-page">
          {shown.map((symbol) => (
            <span key={symbol} class="fr-quote">
              <span class="fr-quote-figures">
                <ShareName {...{ view, symbol }} />
                {!brandOf(view, symbol) && <Holders {...{ view, symbol }} />}
              </span>
              <span class="fr-quote-figures">
                <span>{money(prices[symbol] ?? 0, { cents: true })}</span>
                <Change fraction={change(symbol)} />
              </span>
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
