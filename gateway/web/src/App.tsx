import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { route } from "./browser/route";
import { language } from "./kit/language";
import { Confirmation } from "./kit/Sheet";
import { useSignal } from "./kit/signal";
import { readCode } from "./net/code";
import { isOutdated } from "./net/info";
import { EnterCode } from "./pages/EnterCode";
import { Home } from "./pages/Home";
import { ManualPage } from "./pages/Manual";
import { Trouble } from "./pages/Trouble";
import { TablePage } from "./table/TablePage";

function Page({ path: [page, typed] }: { path: string[] }) {
  if (page === "manual") return <ManualPage />;
  if (page !== "tv" && page !== "join" && page !== "local") return <Home />;
  if (!typed) return page === "join" ? <EnterCode /> : <Home onTv={page === "tv"} />;
  const code = readCode(typed);
  if (!code) return <Trouble kind="no_such_table" screen={page} />;
  return <TablePage key={page + code} code={code} screen={page} />;
}

export function App() {
  const path = useSignal(route);
  const tongue = useSignal(language);
  const [crash] = useErrorBoundary(async (error) => {
    // After an upgrade, the parts that this page has yet to load are gone.
    if (await isOutdated()) location.reload();
    else console.error(error);
  });
  useLayoutEffect(() => {
    document.documentElement.lang = tongue;
  }, [tongue]);
  if (crash) return <Trouble kind="crash" />;
  return (
    <>
      <Page path={path} />
      <Confirmation />
    </>
  );
}
