import { EyeOff, TrendingUp } from "lucide";
import { Button, number } from "tablee-kit";
import type { Jump, Town } from "../wire";
import { t } from "../words";
import { ShareName } from "./ShareName";

/** A seat's secret, on a button that opens the share. */
export function Tip({ view, tip, onClick }: { view: Town; tip: Jump; onClick(): void }) {
  const share = <ShareName view={view} symbol={tip.symbol} />;
  const percent = number(tip.percent / 100, { style: "percent" });
  return (
    <Button
      class="fr-tip"
      icon={TrendingUp}
      data-tip
      smallPrint={t("tip.caution")}
      onClick={onClick}
    >
      {t.rich("tip", { share, percent })}
    </Button>
  );
}

/** On a shared screen, a tip shows only while its owner asks for it. */
export function TipCover({ isLifted, onClick }: { isLifted: boolean; onClick(): void }) {
  return (
    <Button
      icon={EyeOff}
      data-tip-cover
      smallPrint={!isLifted && t("tip.look_away")}
      onClick={onClick}
    >
      {t(isLifted ? "tip.hide" : "tip.show")}
    </Button>
  );
}
