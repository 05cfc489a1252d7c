import { useState } from "preact/hooks";
import { Button, useMoney, useScene, useStateFor, useTable } from "tablee-kit";
import { Row } from "../controls/Row";
import { roundNews } from "../scene";
import { isMarketLively, playerOf, type Town, type TownControls, type TownEvent } from "../wire";
import { keyOf, t } from "../words";
import { Change } from "./Change";
import { Sparkline } from "./Chart";
import { trend, useMarketHistory } from "./history";
import { Portfolio } from "./Portfolio";
import { Countdown, dividendTerms, Holders, News } from "./parts";
import { brandOf, Jumps, ShareName, shareTitle } from "./ShareName";
import { ShareSheet } from "./ShareSheet";
import { brandsOf, greatestMovers, heldIn } from "./shortlist";
import { Tip, TipCover } from "./Tip";
import "./style.css";

const MOVERS = 3;

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

interface Props extends TownControls {
  /** The share whose sheet is open. */
  chosen?: string;
  onChoose(symbol?: string): void;
}

/** What matters first: the tip, holdings, brands and what rivals hold. Then all the rest. */
export default function Market({ chosen, onChoose, ...controls }: Props) {
  const money = useMoney();
  const { view, seat, hand, shared } = controls;
  const { quotes } = useTable();
  const history = useMarketHistory();
  const news = roundNews(useScene<Town, TownEvent>())?.event;
  const [search, setSearch] = useState("");
  const [isWhole, setWhole] = useState(!isMarketLively(view));
  const [isTipLifted = false, liftTip] = useStateFor<boolean>(`${view.round} ${view.turn}`);
  const { tip, left_to_spend } = hand;
  const { shares } = playerOf(view, seat);
  const prices = quotes?.prices ?? {};
  const headline = history?.headlines.slice(-1)[0];
  const change = (symbol: string) => trend(history, symbol, prices[symbol] ?? 1);

  const trade = (symbol: string) => {
    const brand = brandOf(view, symbol);
    if (brand) return t("market.brand", { own: brand.seat === seat });
    const sector = history?.companies[symbol]?.sector;
    return sector ? t(keyOf("industry", sector)) : "";
  };
  const row = (symbol: string) => {
    const cents = prices[symbol] ?? 0;
    return (
      <Row
        key={symbol}
        data-symbol={symbol}
        picture={<Sparkline prices={history?.prices[symbol] ?? [cents]} />}
        title={<ShareName {...{ view, symbol }} />}
        note={
          <>
            {trade(symbol)} <Holders {...{ view, symbol }} />
          </>
        }
        figure={money(cents, { cents: true })}
        change={<Change fraction={change(symbol)} />}
        onClick={() => onChoose(symbol)}
      />
    );
  };

  const unlisted = new Set(Object.keys(prices));
  /** A share appears only in the first list that it belongs to. */
  const list = (title: string, symbols: string[], note?: string | false) => {
    const rows = symbols.filter((symbol) => unlisted.delete(symbol)).map(row);
    return (
      rows.length > 0 && [
        <h2 key="title">{title}</h2>,
        note && (
          <p key="note" class="soft fr-fine">
            {note}
          </p>
        ),
        rows,
      ]
    );
  };
  const byName = (symbols: string[]) =>
    symbols.sort((a, b) => shareTitle(view, a).localeCompare(shareTitle(view, b)));
  const found = Object.keys(prices).filter((symbol) =>
    folded(`${symbol} ${shareTitle(view, symbol)} ${trade(symbol)}`).includes(folded(search)),
  );
  const rivalsHold = heldIn(view).filter((symbol) => !(symbol in shares));

  return (
    <>
      {tip && shared && <TipCover isLifted={isTipLifted} onClick={() => liftTip(!isTipLifted)} />}
      {tip && (!shared || isTipLifted) && (
        <Tip {...{ view, tip }} onClick={() => onChoose(tip.symbol)} />
      )}
      <p class="soft fr-fine">
        <Countdown view={view} />
        {left_to_spend !== undefined && <br />}
        {left_to_spend !== undefined && t("market.left", { money: money(left_to_spend) })}
      </p>
      {Object.keys(shares).length > 0 && <h2>{t("market.holdings")}</h2>}
      <Portfolio {...{ view, seat, onChoose }} />
      {list(
        t("market.brands"),
        brandsOf(view),
        view.terms.dividend_percent > 0 && dividendTerms(view),
      )}
      {list(t("market.rivals"), rivalsHold)}
      {news?.type === "jumped" && (
        <p class="fr-news">
          <b>{t("bulletin.news")}</b>
          <br />
          <Jumps view={view} jumps={news.jumps} />
        </p>
      )}
      {headline && (
        <p class="fr-news">
          <News {...{ view, headline }} />
        </p>
      )}
      <input
        type="search"
        aria-label={t("market.search")}
        placeholder={t("market.search")}
        value={search}
        onInput={(event) => setSearch(event.currentTarget.value)}
      />
      {search ? (
        byName(found).map(row)
      ) : isWhole ? (
        byName([...unlisted]).map(row)
      ) : (
        <>
          {list(t("market.movers"), greatestMovers([...unlisted], change).slice(0, MOVERS))}
          <Button data-whole-market onClick={() => setWhole(true)}>
            {t("market.all")}
          </Button>
        </>
      )}
      {quotes && found.length === 0 && <p>{t("market.none")}</p>}
      {chosen && <ShareSheet {...controls} symbol={chosen} onClose={() => onChoose()} />}
    </>
  );
}
