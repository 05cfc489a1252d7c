import { useState } from "preact/hooks";
import type { Options } from "../../core/protocol";
import { amongSeats, changesTo, completed } from "../../core/rulebooks";
import { seated, upcoming } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { useSitting } from "../../kit/sitting";
import { useStateFor } from "../../kit/useStateFor";
import { HouseRules, MainOptions, showObjection } from "./Form";
import { GameCards } from "./GameCards";
import { hasObjection, loadOffers, type Offer, wish } from "./offers";
import { lastOptions } from "./remembered";

/** Scrolls to the button that opened the house rules, so that it stays in sight above them. */
const bringIntoSight = (rules: Element | null) =>
  rules?.parentElement?.querySelector("[aria-expanded]")?.scrollIntoView();

interface Edit {
  game: string;
  changes: Options;
}

function Picker({ offers, onDone }: { offers: Offer[]; onDone(): void }) {
  const { table, screen, manage } = useSitting();
  const next = upcoming(table);
  const seats = seated(table).map(({ seat }) => seat);
  // Only what was changed here is kept here, so the form also shows what another host changes.
  const [edit = { game: next.game, changes: {} }, setEdit] = useStateFor<Edit>(next.game);
  const offer = offers.find(({ game }) => game === edit.game) as Offer;
  const unchanged = offer.game === next.game ? completed(offer, next.options) : lastOptions(offer);
  const choice = { offer, options: amongSeats({ ...unchanged, ...edit.changes }, seats) };
  const [isOpen, setOpen] = useState(false);
  const oneDevice = screen === "local";
  const form = {
    ...{ choice, seats, oneDevice },
    onChange: (options: Options) =>
      setEdit({ ...edit, changes: { ...edit.changes, ...changesTo(choice.options, options) } }),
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
          onChoose={({ game }) => game === edit.game || setEdit({ game, changes: {} })}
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
