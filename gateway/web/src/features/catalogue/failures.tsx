/** A part of a game's screens that fails gives way to the plain one, until the page is loaded again. */
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { post, Refusal, randomId } from "../../core/api";
import { lookForNewerFiles } from "../../core/rulebooks";
import { Signal } from "../../core/signal";
import type { Parts } from "../../kit/game";
import { type Deferred, onDemand } from "../../kit/onDemand";

type Cause = "failed" | "other_kit" | "too_new";

const MAX_DETAIL_LENGTH = 500;
/** One mishap should not cost a room its board, so a part is given up at its second in this time. */
const PROBATION_MS = 600_000;

const failed = new Set<string>();

/** How many parts have been given up while in use. */
export const breakdowns = new Signal(0);

export const hasFailed = (game: string, part: keyof Parts) => failed.has(`${game} ${part}`);

/** Gives these parts up, and tells the server's log, since nobody reads a TV's console. */
export function giveUp(game: string, parts: (keyof Parts)[], cause: Cause, error: unknown): void {
  for (const part of parts) failed.add(`${game} ${part}`);
  console.error(error);
  // Some browsers leave the message out of the stack.
  const stack = (error as Error | undefined)?.stack?.replace(`${error}`, "") ?? "";
  const where = stack.replace(/http\S*?\/screens\//g, "screens/");
  const detail = `${error}${where}`.slice(0, MAX_DETAIL_LENGTH);
  post(`games/${game}/trouble`, { cause, detail }, randomId()).catch(() => {});
}

type Member = (...values: unknown[]) => unknown;
type Fail = (error: unknown) => void;

/** `onDemand` keeps its component's faults to itself, so the guard must go inside it. */
function guardedOnDemand({ script, fallback }: Deferred, fail: Fail): ComponentType {
  const load = async () => {
    try {
      return { default: guardedComponent((await script()).default, fail) };
    } catch (error) {
      if (!(error instanceof Refusal)) fail(error);
      throw error;
    }
  };
  return onDemand(load, fallback);
}

function guardedComponent(Own: ComponentType, fail: Fail): ComponentType {
  if ("script" in Own) return guardedOnDemand(Own as Deferred, fail);
  return (props: object): ComponentChildren => {
    const [fault, retry] = useErrorBoundary(fail);
    useEffect(() => {
      if (fault) retry();
    }, [fault]);
    return fault ? null : <Own {...props} />;
  };
}

function guardedFunction(own: Member, fail: Fail): Member {
  return function (this: unknown, ...values) {
    try {
      return own.apply(this, values);
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

/** The same part. It is given up if its functions keep throwing. */
export function guarded<T extends object>(game: string, name: keyof Parts, part: T): T {
  let threwAt = -Infinity;
  const fail = (error: unknown) => {
    if (hasFailed(game, name)) return;
    // The rules may have been upgraded under these screens.
    void lookForNewerFiles();
    const isAgain = Date.now() - threwAt < PROBATION_MS;
    threwAt = Date.now();
    if (!isAgain) return console.error(error);
    giveUp(game, [name], "failed", error);
    breakdowns.set(breakdowns.value + 1);
  };
  if (typeof part === "function") return guardedFunction(part as Member, fail) as T;
  const members = Object.entries(part).map(([key, member]) => {
    if (typeof member !== "function") return [key, member];
    return [key, (/^[A-Z]/.test(key) ? guardedComponent : guardedFunction)(member, fail)];
  });
  return Object.fromEntries(members.filter(([, member]) => member !== undefined));
}
