/** Parts that may fail to load or to draw. Each fails alone, says so, and is tried again. */
import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useRef, useState } from "preact/hooks";
import { Refusal } from "../core/api";
import { retryDelay } from "../core/retry";
import { lookForNewerFiles } from "../core/rulebooks";
import { t } from "./language";
import { refreshServerInfo } from "./server";

function Apology({ children }: { children: string }) {
  return (
    <p class="part-missing soft" role="status">
      {children}
    </p>
  );
}

/** If drawing its children throws, only they are replaced, by `fallback` or a line of apology. */
export function Part(props: { fallback?: ComponentChildren; children: ComponentChildren }) {
  const failures = useRef(0);
  const [fault, retry] = useErrorBoundary((error) => console.error(error));
  useEffect(() => {
    if (!fault) return;
    const timer = setTimeout(retry, retryDelay(++failures.current));
    return () => clearTimeout(timer);
  }, [fault]);
  const { fallback = <Apology>{t("part.broken")}</Apology>, children } = props;
  return <>{fault ? fallback : children}</>;
}

type Fetcher<T> = (key: string) => Promise<T>;

interface Fetched<T> {
  value?: T;
  failure?: "unreachable" | "broken";
  code?: string;
}

function useAttempts<T>(fetcher: Fetcher<T>, key: string): Fetched<T> {
  const [fetched, setFetched] = useState<Fetched<T> & { key: string }>();
  useEffect(() => {
    let isWanted = true;
    let timer: number | undefined;
    const attempt = async (failures: number) => {
      try {
        const value = await fetcher(key);
        if (isWanted) setFetched({ key, value });
      } catch (error) {
        const failure = error instanceof Refusal ? "unreachable" : "broken";
        if (failure === "broken") console.error(error);
        if (!isWanted) return;
        setFetched({ key, failure, code: (error as Refusal | undefined)?.code });
        timer = setTimeout(() => attempt(failures + 1), retryDelay(failures + 1));
        // After an upgrade, the files that this page has yet to load are gone.
        void refreshServerInfo();
        void lookForNewerFiles();
      }
    };
    void attempt(0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [fetcher, key]);
  return fetched?.key === key ? fetched : {};
}

/** What `fetcher` gives for `key`, once it has come. It is asked again until it does. */
export function useLoaded<T>(fetcher: Fetcher<T>, key: string): T | undefined {
  return useAttempts(fetcher, key).value;
}

interface LoadedProps<T> {
  /** The same function at every render. */
  from: Fetcher<T>;
  of?: string;
  /** What an earlier fetch gave, to be drawn at once. */
  known?: T;
  /** Shown until the first attempt ends. */
  meanwhile?: ComponentChildren;
  /** Shown from a failure until an attempt succeeds, in place of a line of apology. */
  fallback?: ComponentChildren;
  /** In place of `fallback`, when the server answers that it cannot read what is asked for. */
  ifUnreadable?: ComponentChildren;
  children(value: T): ComponentChildren;
}

function Drawn<T>({ value, draw }: { value: T; draw(value: T): ComponentChildren }) {
  return <>{draw(value)}</>;
}

/** A `Part` drawn from something that has to be fetched, which says so while that fails. */
export function Loaded<T>(props: LoadedProps<T>) {
  const { from, of = "", known, meanwhile, fallback, children } = props;
  const { value = known, failure, code } = useAttempts(from, of);
  if (code === "unreadable" && props.ifUnreadable) return <>{props.ifUnreadable}</>;
  if (failure) return <>{fallback ?? <Apology>{t(`part.${failure}`)}</Apology>}</>;
  if (value === undefined) return <>{meanwhile}</>;
  return (
    <Part>
      <Drawn value={value} draw={children} />
    </Part>
  );
}
