/** What the server says of itself. */
import { codeOf, get } from "../core/api";
import { Signal } from "../core/signal";
import type { Info } from "../core/wire.generated";

export const serverInfo = new Signal<Info | undefined>(undefined);

export async function refreshServerInfo(): Promise<void> {
  await get<Info>("info").then((answer) => serverInfo.set(answer), codeOf);
}

/** Whether the server now serves another client than this one. */
export function isOutdated(server: Info | undefined): boolean {
  const running = document.querySelector<HTMLMetaElement>("meta[name=build]")?.content;
  return server !== undefined && server.build !== running;
}
