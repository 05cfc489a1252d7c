import type { ComponentChildren } from "preact";
import { Signal } from "../../core/signal";

// The gateway gives a relative base, which would drift as the address changes.
document.querySelector("base")?.setAttribute("href", document.baseURI);

/** Unlike `decodeURIComponent`, this does not throw on a stray `%`. */
function decoded(part: string): string {
  return new URLSearchParams(`part=${part.replace(/&/g, "%26")}`).get("part") ?? part;
}

function here(): string[] {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  return path.split("/").filter(Boolean).map(decoded);
}

/** The parts of the path below the base: `["join", "KXBTRM"]`. */
export const route = new Signal(here());
addEventListener("popstate", () => route.set(here()));

export function go(path: string): void {
  history.pushState(null, "", new URL(path, document.baseURI));
  scrollTo(0, 0);
  route.set(here());
}

/** Shows the address of this same page as it is properly written. */
export function correctAddress(path: string): void {
  history.replaceState(history.state, "", new URL(path, document.baseURI));
}

export function Link(props: { to: string; class?: string; children: ComponentChildren }) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(props.to);
  };
  return (
    <a href={props.to} class={props.class ?? "button"} onClick={follow}>
      {props.children}
    </a>
  );
}
