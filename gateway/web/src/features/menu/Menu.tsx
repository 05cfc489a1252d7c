import {
  BookOpen,
  Check,
  House,
  Menu as MenuIcon,
  QrCode,
  Rabbit,
  ReceiptText,
  SmilePlus,
  Users,
} from "lucide";
import { useState } from "preact/hooks";
import { upcoming } from "../../core/seats";
import { Button } from "../../kit/Button";
import { go } from "../../kit/browser/route";
import { t } from "../../kit/language";
import { onDemand } from "../../kit/onDemand";
import { PlayerName } from "../../kit/Player";
import { Sheet } from "../../kit/Sheet";
import { deviceSpeed } from "../../kit/settings";
import { useSitting } from "../../kit/sitting";
import { useSignal } from "../../kit/useSignal";
import { useBooksTitle } from "../accounts/Books";
import { ReopenTour, TourSwitches } from "../help/MenuItems";
import { HostTools } from "../hosting/HostTools";
import { LockSwitch } from "../hosting/Lock";
import { TablePace } from "../hosting/TablePace";
import { Invitation } from "../invitation/Invitation";
import { JoinLink, useIsSpectator } from "../lobby/JoinLink";
import { Summary } from "../options/Summary";
import { AnotherPlayer } from "../players/Another";
import { Roster } from "../players/Roster";
import { SeatTools } from "../players/SeatTools";
import { TakeEveryone } from "../players/TakeOver";
import { MuteReactionsSwitch, ReactionPicker, useMayReact } from "../reactions";
import { LanguageSwitch, MuteSwitch } from "../site/PageLayout";
import { BrowserSwitches, LargeTextSwitch } from "./DeviceSwitches";

const Manual = onDemand(() => import("../help/Manual"));

type Panel = "menu" | "manual" | "players" | "invitation" | "react";

function SpeedSwitch() {
  const isBrisk = useSignal(deviceSpeed) > 1;
  return (
    <Button
      icon={isBrisk ? Check : Rabbit}
      aria-pressed={isBrisk}
      onClick={() => deviceSpeed.set(isBrisk ? 1 : 2)}
    >
      {t("menu.brisk")}
    </Button>
  );
}

function Choices({ open }: { open(panel?: Panel): void }) {
  const { table, view, you, mine, atControls, screen, isInLobby, setOnDevice } = useSitting();
  const seat = screen === "join" ? atControls : undefined;
  const mayReact = useMayReact();
  const isSpectator = useIsSpectator();
  const booksTitle = useBooksTitle();
  const showBooks = () => {
    open();
    setOnDevice({ books: { tab: "standings" } });
  };
  return (
    <>
      <div class="menu">
        <Button icon={BookOpen} onClick={() => open("manual")}>
          {t("manual")}
        </Button>
        <ReopenTour onDone={() => open()} />
        <Button icon={Users} onClick={() => open("players")}>
          {t("players")}
        </Button>
        {!isInLobby && (
          <Button icon={ReceiptText} onClick={showBooks}>
            {booksTitle}
          </Button>
        )}
        {mayReact && (
          <Button icon={SmilePlus} onClick={() => open("react")}>
            {t("react")}
          </Button>
        )}
        {screen !== "tv" && <AnotherPlayer />}
        {isSpectator && <JoinLink />}
        <TakeEveryone />
        <LargeTextSwitch />
        {you.host && table.status === "playing" && <HostTools onDone={() => open()} />}
        <TablePace />
        {screen !== "local" && <LockSwitch />}
        <MuteReactionsSwitch />
        <LanguageSwitch kind="plain" />
        <MuteSwitch worded />
        <SpeedSwitch />
        <TourSwitches />
        <Button icon={QrCode} onClick={() => open("invitation")}>
          {t("menu.code")}
        </Button>
        <Button icon={House} onClick={() => go(".")}>
          {t("menu.home")}
        </Button>
        <BrowserSwitches />
      </div>
      {seat !== undefined && (
        <>
          <h3>{mine.length > 1 ? <PlayerName seat={seat} /> : t("menu.seat")}</h3>
          <SeatTools key={seat} seat={seat} onDone={() => open()} />
        </>
      )}
      {!isInLobby && <Summary />}
      {view.seed_hash && (
        <small class="seed soft">
          {t("menu.seed")} <code>{view.seed_hash}</code>
        </small>
      )}
    </>
  );
}

export function Menu() {
  const { table, game, view, isInLobby } = useSitting();
  const [panel, open] = useState<Panel>();
  const [section, setSection] = useState<string>();
  const openMenu = () => {
    // Fixed now, so that the manual does not turn its own pages as the game goes on.
    setSection(isInLobby ? undefined : game.manualSection(view));
    open("menu");
  };
  const titles = {
    menu: t("menu"),
    manual: t("manual"),
    players: t("players"),
    invitation: t("menu.code"),
    react: t("react"),
  };
  return (
    <>
      <Button kind="quiet" icon={MenuIcon} label={t("menu")} onClick={openMenu} />
      {panel && (
        <Sheet
          key={panel}
          title={titles[panel]}
          wide={panel === "manual"}
          onClose={() => open(undefined)}
        >
          {panel === "menu" && <Choices open={open} />}
          {panel === "manual" && (
            <Manual {...(isInLobby ? upcoming(table) : { ...table, view })} at={section} />
          )}
          {panel === "react" && <ReactionPicker onSent={() => open(undefined)} />}
          {panel === "players" && <Roster />}
          {panel === "invitation" && <Invitation withTv />}
        </Sheet>
      )}
    </>
  );
}
