import { useState } from "preact/hooks";
import { amongSeats, completed } from "../../core/rulebooks";
import { seated, upcoming } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { HouseRules, MainOptions, showObjection } from "./Form";
import { GameCards } from "./GameCards";
import { type Choice, hasObjection, loadOffers, type Offer, wish } from "./offers";
import { lastOptions } from "./remembered";

/** With the button above it, which has the focus. */
const bringIntoSight = (rules: Element | null) =>
  rules?.parentElement?.querySelector("[aria-expanded]")?.scrollIntoView();

function Picker({ offers, onDone }: { offers: Offer[]; onDone(): void }) {
  const { table, screen, manage } = useSitting();
  const next = upcoming(table);
  const seats = seated(table).map(({ seat }) => seat);
  const opening = (offer: Offer): Choice => ({
    offer,
    options: offer.game === next.game ? completed(offer, next.options) : lastOptions(offer),
  });
  const [made, setChoice] = useState(() =>
    opening(offers.find(({ game }) => game === next.game) as Offer),
  );
  const choice = { ...made, options: amongSeats(made.options, seats) };
  const [isOpen, setOpen] = useState(false);
  const oneDevice = screen === "local";
  const form = {
    ...{ choice, seats, oneDevice },
    onChange: (options: Choice["options"]) => setChoice({ ...choice, options }),
  };
  const configure = async () => {
    if (hasObjection(choice)) {
      setOpen(true);
      setTimeout(showObjection);
    } else if (await manage({ type: "configure", ...wish(choice, oneDevice) })) onDone();
  };
  return (
    <>
      <div class="picker-top">
        <GameCards
          offers={offers}
          chosen={choice.offer}
          players={seats.length}
          onChoose={(offer) => offer.game === choice.offer.game || setChoice(opening(offer))}
        />
        <MainOptions {...form} isOpen={isOpen} onHouseRules={() => setOpen(!isOpen)} />
      </div>
      {isOpen && (
        <div ref={bringIntoSight}>
          <HouseRules {...form} />
        </div>
      )}
      <Button kind="primary" class="pinned" onClick={configure}>
        {t("picker.confirm")}
      </Button>
    </>
  );
}

/** The host's choice of the game to come, and of its options. */
export default function ChangeGame({ onDone }: { onDone(): void }) {
  return <Loaded from={loadOffers}>{(offers) => <Picker {...{ offers, onDone }} />}</Loaded>;
}
