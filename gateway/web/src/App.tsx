import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { Connection } from "./core/Connection";
import { readCode } from "./core/code";
import { hasNewerFiles } from "./core/rulebooks";
import { Signal } from "./core/signal";
import { playingScreen, type Screen } from "./core/tickets";
import { breakdowns } from "./features/catalogue/failures";
import { hasRunScreens } from "./features/catalogue/screens";
import { Trouble } from "./features/site/Trouble";
import { page } from "./kit/browser/page";
import { correctAddress, route } from "./kit/browser/route";
import { language } from "./kit/language";
import { onDemand } from "./kit/onDemand";
import { Part } from "./kit/Part";
import { Confirmation } from "./kit/Sheet";
import { isOutdated, serverInfo } from "./kit/server";
import { useSignal } from "./kit/useSignal";
import { LocalPage } from "./pages/local/LocalPage";
import { EnterCode } from "./pages/player/EnterCode";
import { Phone } from "./pages/player/Phone";
import { PlayerPage } from "./pages/player/PlayerPage";
import { TvPage } from "./pages/tv/TvPage";

const down = () => <Trouble kind="down" />;
const AdminPage = onDemand(() => import("./pages/admin/AdminPage"), down);
const HallPage = onDemand(() => import("./pages/hall/HallPage"), down);
const Home = onDemand(() => import("./pages/home/Home"), down);
const ManualPage = onDemand(() => import("./pages/manual/ManualPage"), down);
const TABLE_PAGES = {
  tv: TvPage,
  join: PlayerPage,
  local: (props: { connection: Connection }) => <LocalPage {...props} Phone={Phone} />,
};

const isScreen = (name: string): name is Screen => Object.keys(TABLE_PAGES).includes(name);

/** The table that an address names, as `/tv/KXBTRM` or `/KXBTRM` does. */
function tableAt([first = "", second = ""]: string[]): { code?: string; screen?: Screen } {
  if (isScreen(first)) return { code: readCode(second), screen: first };
  const code = readCode(first);
  return { code, screen: code ? playingScreen(code) : undefined };
}

function useConnection(path: string[]): Connection | undefined {
  const { code, screen } = tableAt(path);
  const connection = useMemo(
    () => (code && screen ? new Connection(code, screen, page) : undefined),
    [code, screen],
  );
  useEffect(() => () => connection?.close(), [connection]);
  useLayoutEffect(() => {
    if (connection) correctAddress(`${screen}/${code}`);
  }, [connection, path]);
  return connection;
}

/** The operator's key is never typed into a page in which a game's code has run. */
function Afresh() {
  useEffect(() => location.reload(), []);
  return null;
}

function Page({
  path: [first = "", second],
  connection,
}: {
  path: string[];
  connection?: Connection;
}) {
  if (connection) {
    const TablePage = TABLE_PAGES[connection.screen];
    return <TablePage connection={connection} />;
  }
  if (first === "") return <Home />;
  if (first === "manual") return <ManualPage />;
  if (first === "hall") return <HallPage id={second} Board={TvPage} />;
  if (first === "admin") return hasRunScreens() ? <Afresh /> : <AdminPage />;
  if (!isScreen(first)) return <Trouble kind="no_such_page" />;
  if (second) return <Trouble kind="no_such_table" screen={first} />;
  return first === "join" ? <EnterCode /> : <Home only={first} />;
}

const NEVER_BUSY = new Signal(false);

/** After an upgrade of the app or of a game, loads it as soon as no request would be lost. */
function useUpgrade(connection?: Connection): void {
  const isGameOutdated = useSignal(hasNewerFiles);
  const isDue = isOutdated(useSignal(serverInfo)) || isGameOutdated;
  const isBusy = useSignal(connection?.socket.busy ?? NEVER_BUSY);
  useEffect(() => {
    if (isDue && !isBusy) location.reload();
  }, [isDue, isBusy]);
  useLayoutEffect(() => {
    document.documentElement.dataset.busy = String(isBusy);
  }, [isBusy]);
}

export function App() {
  const typed = useSignal(route);
  // Addresses are typed by hand and capitalised by phones, so case never matters.
  const path = useMemo(() => typed.map((part) => part.toLowerCase()), [typed]);
  const connection = useConnection(path);
  useUpgrade(connection);
  const tongue = useSignal(language);
  useLayoutEffect(() => {
    document.documentElement.lang = tongue;
  }, [tongue]);
  // When a game's screens fail, the page is drawn anew without them, and keeps its connection.
  const drawing = `${path.join("/")} ${useSignal(breakdowns)}`;
  return (
    <Part key={drawing} fallback={<Trouble kind="crash" />}>
      <Page path={path} connection={connection} />
      <Confirmation />
    </Part>
  );
}
