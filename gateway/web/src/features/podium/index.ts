/** The screens after a game, fetched when one ends. */
import { onDemand } from "../../kit/onDemand";

export const Podium = onDemand(() => import("./Podium"));
export const Replay = onDemand(() => import("./Replay"));
