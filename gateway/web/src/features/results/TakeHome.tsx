import { Download, Printer } from "lucide";
import type { ComponentChildren } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import type { Seat } from "../../core/protocol";
import { Button } from "../../kit/Button";
import { Icon } from "../../kit/Icon";
import { language, t, translator } from "../../kit/language";
import { Loaded } from "../../kit/Part";
import { Sheet } from "../../kit/Sheet";
import { useSitting } from "../../kit/sitting";
import { download } from "./download";
import { Keepsake } from "./Keepsake";
import { Printed } from "./Printed";
import { Named } from "./ResultList";
import SpreadsheetButton from "./SpreadsheetButton";
import { standalonePage } from "./standalone";
import { readAccounts, type TableAccounts } from "./tableAccounts";
import { words } from "./words";

interface Props {
  of: TableAccounts;
  /** Shown between the buttons and the page. */
  children: ComponentChildren;
}

function OwnPage({ of, children }: Props) {
  const { mine } = useSitting();
  const [wanted, choose] = useState<Seat>();
  const shown = useRef<HTMLDivElement>(null);
  // A screen with no player of its own, such as the TV, offers everyone's page.
  const own = of.players.filter(({ player }) => mine.includes(player.seat));
  const offered = own.length > 0 ? own : of.players;
  const account = offered.find(({ player }) => player.seat === wanted) ?? offered[0];
  if (!account) return null;

  const save = () => {
    const title = `${translator(of.table.game)("name")} - ${account.player.name}`;
    download(standalonePage(shown.current as Element, title), `${title}.html`);
  };
  return (
    <>
      {offered.length > 1 && (
        <div class="take-home-players">
          {offered.map(({ player }) => (
            <Button
              key={player.seat}
              kind="quiet"
              repeatable
              aria-pressed={player === account.player}
              onClick={() => choose(player.seat)}
            >
              <Named {...player} />
            </Button>
          ))}
        </div>
      )}
      <div class="take-home-actions">
        <Button icon={Printer} onClick={() => print()}>
          {words("home.print")}
        </Button>
        <Button icon={Download} onClick={save}>
          {words("home.save")}
        </Button>
      </div>
      {children}
      <div ref={shown}>
        <Keepsake of={of} account={account} />
      </div>
      <Printed>
        <Keepsake of={of} account={account} />
      </Printed>
    </>
  );
}

/** A player's page to print or to save, the game's record, and for a host the spreadsheet. */
export default function TakeHome({ onClose }: { onClose(): void }) {
  const { table, view, version, currency, you } = useSitting();
  const played = { name: table.code, table, view, version, currency };
  const file = `tablee-${table.code}-${table.games}`;
  const names = table.seats.map(({ name }) => name).join();
  const read = useCallback(() => readAccounts(played), [names, language.value]);
  return (
    <Sheet wide class="take-home" title={words("home")} onClose={onClose}>
      <Loaded from={read} meanwhile={<p role="status">{t("books.fetching")}</p>}>
        {(accounts) => (
          <OwnPage of={accounts}>
            {you.host && <SpreadsheetButton tables={[played]} file={file} />}
          </OwnPage>
        )}
      </Loaded>
      <a class="button" href={`api/tables/${table.code}/replay`} download={`${file}.json`}>
        <Icon of={Download} /> {t("podium.download")}
      </a>
      <small class="soft">{t("podium.record")}</small>
    </Sheet>
  );
}
