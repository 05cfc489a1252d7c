import type { Connection } from "../../core/Connection";
import { Trouble } from "../../features/site/Trouble";
import { AtTable } from "../../features/table/AtTable";
import { onDemand } from "../../kit/onDemand";

const SharedComputer = onDemand(
  () => import("./SharedComputer"),
  () => <Trouble kind="down" />,
);

/** `/local/CODE`: everyone plays on this computer. */
export function LocalPage({ connection }: { connection: Connection }) {
  return <AtTable connection={connection} Screen={SharedComputer} />;
}
