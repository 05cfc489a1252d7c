import { Bell, Newspaper } from "lucide";
import { Icon } from "tablee-kit";
import type { MarketNews, Town } from "../wire";
import { t } from "../words";
import { Change } from "./Change";
import { Holders } from "./parts";
import { ShareName } from "./ShareName";
import "./style.css";

/** The round's news on the TV: the tipped companies' jumps and who gains by them, or the bell. */
export default function Bulletin({ view, news }: { view: Town; news: MarketNews }) {
  const isBell = news.type === "closing_bell";
  return (
    <div class="fr-bulletin paper pop">
      <b class="fr-bulletin-name">
        <Icon of={isBell ? Bell : Newspaper} />
        <span>{t(isBell ? "bulletin.bell" : "bulletin.news")}</span>
      </b>
      {isBell ? (
        <p>{t("bulletin.bell.note")}</p>
      ) : (
        <ul class={news.jumps.length > 4 ? "fr-crowded" : undefined}>
          {news.jumps.map(({ symbol, percent }, index) => (
            <li key={index}>
              <ShareName {...{ view, symbol }} />
              <span class="fr-quote-figures">
                <Change fraction={percent / 100} />
                <Holders {...{ view, symbol }} />
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
