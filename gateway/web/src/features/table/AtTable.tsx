import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Connection } from "../../core/Connection";
import { lookForNewerFiles } from "../../core/rulebooks";
import { Sitting } from "../../core/Sitting";
import { Button, settle } from "../../kit/Button";
import { useLargeText } from "../../kit/browser/largeText";
import { Link } from "../../kit/browser/route";
import { Crowd } from "../../kit/Crowd";
import type { Game } from "../../kit/game";
import { HandNote } from "../../kit/handover";
import { t } from "../../kit/language";
import { useIsOwnScreen } from "../../kit/layout";
import { Loaded, Part } from "../../kit/Part";
import { refreshServerInfo } from "../../kit/server";
import { deviceSpeed, readAloud } from "../../kit/settings";
import { SittingContext } from "../../kit/sitting";
import { play } from "../../kit/sound";
import { useSignal } from "../../kit/useSignal";
import { useTurnAlert } from "../alerts/turnAlert";
import { loadGame } from "../catalogue/catalogue";
import { useAddresses } from "../invitation/address";
import { Trouble } from "../site/Trouble";
import { Narrator } from "../speech";
import { Recap } from "../story/Recap";
import { Notices } from "./Notices";

const DEVICE = { play, speed: deviceSpeed, settle };

interface Props {
  connection: Connection;
  /** The page's own screen, which is drawn once the table and its game have come. */
  Screen: ComponentType;
}

function Seated({ connection, Screen, game }: Props & { game: Game }) {
  const [sitting] = useState(() => new Sitting(connection, game, DEVICE));
  useLayoutEffect(() => sitting.follow(), [sitting]);
  useSignal(connection.state);
  useSignal(sitting.onDevice);
  const { state } = sitting;
  useAddresses(state);
  useTurnAlert(connection, game);
  const isReadAloud = useSignal(readAloud) && state.screen !== "join";
  return (
    <SittingContext.Provider value={state}>
      <Screen />
      {isReadAloud && <Narrator />}
      <Recap />
      <Notices />
    </SittingContext.Provider>
  );
}

function Waiting() {
  return (
    <main class="waiting" aria-busy="true">
      <Crowd colours={[0, 1, 2]} />
      <h1>{t("connecting")}</h1>
    </main>
  );
}

/** What every page of a table has: the wait for it, its troubles, its state and its notices. */
export function AtTable({ connection, Screen }: Props) {
  const { code, screen } = connection;
  const state = useSignal(connection.state);
  const trouble = useSignal(connection.trouble);
  const status = useSignal(connection.socket.status);
  const isStalled = useSignal(connection.socket.stalled);
  useLargeText(useIsOwnScreen(screen));

  const wasUp = useRef(false);
  useEffect(() => {
    if (status !== "up") return;
    void refreshServerInfo();
    if (wasUp.current) void lookForNewerFiles();
    wasUp.current = true;
  }, [status]);

  const hasLostSeat = trouble === "removed" || trouble === "moved";
  if (trouble && !(hasLostSeat && state?.you.host)) {
    return (
      <Trouble kind={trouble} screen={screen}>
        {trouble === "moved" && state && <HandNote table={state.table} />}
        {hasLostSeat && (
          <>
            <Button onClick={() => connection.trouble.set(undefined)}>{t("trouble.rejoin")}</Button>
            <Link to={`tv/${code}`}>{t("trouble.watch")}</Link>
          </>
        )}
      </Trouble>
    );
  }
  if (!state) return status === "down" || isStalled ? <Trouble kind="down" /> : <Waiting />;
  // A rematch may bring another game, and always starts a new story.
  const match = `${state.table.game} ${Math.max(1, state.table.games)}`;
  // The connection outlives a failure to load or to draw, so the seat stays present.
  return (
    <Loaded
      from={loadGame}
      of={state.table.game}
      meanwhile={<Waiting />}
      fallback={<Trouble kind="down" />}
      ifUnreadable={<Trouble kind="unreadable" />}
    >
      {(game) => (
        <Part key={match} fallback={<Trouble kind="crash" />}>
          <Seated {...{ connection, Screen, game }} />
        </Part>
      )}
    </Loaded>
  );
}
