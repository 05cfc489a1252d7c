import { LogOut } from "lucide";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { codeOf } from "../../core/api";
import { readCode } from "../../core/code";
import { key } from "../../features/operator/key";
import { PageLayout } from "../../features/site/PageLayout";
import { Trouble } from "../../features/site/Trouble";
import { Button } from "../../kit/Button";
import { OneField } from "../../kit/OneField";
import { Loaded } from "../../kit/Part";
import { refusalText } from "../../kit/refusals";
import { useSignal } from "../../kit/useSignal";
import { isKeyRefused, type Page } from "./api";
import { followHostLink } from "./hosting";
import { readPlace, tablesAt, writePlace } from "./place";
import { TableList } from "./TableList";
import { loadWords, words } from "./words";
import "./admin.css";

/** Takes what a link carries in its fragment, which no server sees, out of the address bar. */
function readLink(): void {
  const link = new URLSearchParams(location.hash.slice(1));
  writePlace(readPlace());
  const [given, code, token] = [
    link.get("key"),
    readCode(link.get("table") ?? ""),
    link.get("host"),
  ];
  if (given) key.set(given);
  if (code && token) void followHostLink(code, token);
}

function KeyForm({ refusal, onKey }: { refusal?: string; onKey(typed: string): void }) {
  return (
    <PageLayout class="narrow">
      <section class="paper card stack">
        <h1>{words("title")}</h1>
        <p>{words("key.where")}</p>
        <OneField
          label={words("key")}
          submit={words("key.submit")}
          input={{ type: "password", required: true }}
          onSubmit={async (typed) => void onKey(typed.trim())}
        />
        <p class="loss" role="alert">
          {refusal &&
            (refusal === "forbidden" ? words("key.wrong") : refusalText({ code: refusal }))}
        </p>
      </section>
    </PageLayout>
  );
}

function Admin() {
  const current = useSignal(key);
  const isRefused = useSignal(isKeyRefused);
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<{ page?: Page; refusal?: string }>();

  useLayoutEffect(() => {
    readLink();
    addEventListener("hashchange", readLink);
    return () => removeEventListener("hashchange", readLink);
  }, []);
  useEffect(() => {
    let isWanted = true;
    tablesAt(readPlace())
      .then(
        (page) => ({ page }),
        (error) => ({ refusal: codeOf(error) }),
      )
      .then((answer) => isWanted && setAnswer(answer));
    return () => {
      isWanted = false;
    };
  }, [current, tries]);

  const tryKey = (typed: string) => {
    setAnswer(undefined);
    key.set(typed);
    setTries(tries + 1);
  };
  if (!answer) return null;
  const { page } = answer;
  const refusal = isRefused ? "forbidden" : answer.refusal;
  // A server that has no key has no such route.
  if (refusal === "bad_request" && !location.search) return <Trouble kind="no_such_page" />;
  if (refusal === "forbidden" || refusal === "rate_limited") {
    return <KeyForm refusal={current && refusal} onKey={tryKey} />;
  }
  const leave = (
    <Button kind="quiet" icon={LogOut} label={words("key.forget")} onClick={() => tryKey("")} />
  );
  return (
    <PageLayout class="admin" tools={leave}>
      <TableList first={page} refusal={refusal} />
    </PageLayout>
  );
}

export default function AdminPage() {
  return (
    <Loaded from={loadWords} fallback={<Trouble kind="down" />}>
      {() => <Admin />}
    </Loaded>
  );
}
