/** The story read aloud. It is fetched when it is needed. */
import { onDemand } from "../../kit/onDemand";

export const ReadAloudSwitch = onDemand(() => import("./ReadAloudSwitch"));
export const Narrator = onDemand(
  () => import("./Narrator"),
  () => "",
);
export const Spoken = onDemand(
  () => import("./Spoken"),
  () => "",
);
