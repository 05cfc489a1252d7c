import type { Connection } from "../../core/Connection";
import { AtTable } from "../../features/table/AtTable";
import { Phone } from "./Phone";

/** `/join/CODE`: one player's own screen. */
export function PlayerPage({ connection }: { connection: Connection }) {
  return <AtTable connection={connection} Screen={Phone} />;
}
