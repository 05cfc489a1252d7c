import { ChartLine } from "lucide";
import { Button } from "tablee-kit";
import type { TownControls } from "../wire";
import { t } from "../words";
import { Tip } from "./Tip";
import "./style.css";

interface Props extends TownControls {
  onFollow(symbol?: string): void;
}

/** Leads from the play tab to the market: by the round's tip, or as a way to fill the wait. */
export default function Invitation({ view, hand, shared, onFollow }: Props) {
  const { tip } = hand;
  if (tip && !shared) return <Tip {...{ view, tip }} onClick={() => onFollow(tip.symbol)} />;
  return (
    <Button class="fr-tip" icon={ChartLine} data-invitation onClick={() => onFollow()}>
      {t(tip ? "invitation.tip" : "invitation.wait")}
    </Button>
  );
}
