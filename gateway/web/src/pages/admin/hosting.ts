import { amendTicket, tickets } from "../../core/tickets";
import { go } from "../../kit/browser/route";
import { confirm } from "../../kit/Sheet";
import { words } from "./words";

/** Opens the table's big screen, as its host. */
export function sitAsHost(code: string, token: string): void {
  amendTicket(code, { host: token, screen: tickets()[code]?.screen ?? "tv" });
  go(`tv/${code}`);
}

/** Anyone can write such a link, so it replaces no token without asking. */
export async function followHostLink(code: string, token: string): Promise<void> {
  const isSafe = (tickets()[code]?.host ?? token) === token;
  const question = {
    title: words("link.title", { code }),
    body: words("link.note"),
    yes: words("link.yes"),
  };
  if (isSafe || (await confirm(question))) sitAsHost(code, token);
}
