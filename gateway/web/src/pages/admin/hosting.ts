import { amendTicket, tickets } from "../../core/tickets";
import { go } from "../../kit/browser/route";
import { t } from "../../kit/language";
import { confirm } from "../../kit/Sheet";

/** Opens the table's big screen, as its host. */
export function sitAsHost(code: string, token: string): void {
  amendTicket(code, { host: token, screen: tickets()[code]?.screen ?? "tv" });
  go(`tv/${code}`);
}

/** Anyone can write such a link, so it replaces no token without asking. */
export async function followHostLink(code: string, token: string): Promise<void> {
  const isSafe = (tickets()[code]?.host ?? token) === token;
  const question = {
    title: t("admin.link.title", { code }),
    body: t("admin.link.note"),
    yes: t("admin.link.yes"),
  };
  if (isSafe || (await confirm(question))) sitAsHost(code, token);
}
