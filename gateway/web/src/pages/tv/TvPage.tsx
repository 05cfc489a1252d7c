import type { Connection } from "../../core/Connection";
import { Trouble } from "../../features/site/Trouble";
import { AtTable } from "../../features/table/AtTable";
import { useIsOwnScreen } from "../../kit/layout";
import { onDemand } from "../../kit/onDemand";

const down = () => <Trouble kind="down" />;
const Tv = onDemand(() => import("./Tv"), down);
const Spectator = onDemand(() => import("./Spectator"), down);

function TvOrSpectator() {
  return useIsOwnScreen("tv") ? <Spectator /> : <Tv />;
}

/** `/tv/CODE`: the board for a room, or on a phone for a spectator. */
export function TvPage({ connection }: { connection: Connection }) {
  return <AtTable connection={connection} Screen={TvOrSpectator} />;
}
