/** The market's screens, which are fetched when first drawn. */
import { onDemand } from "tablee-kit";

export const Market = onDemand(() => import("./Market"));
export const Invitation = onDemand(() => import("./Invitation"));
export const Ticker = onDemand(() => import("./Ticker"));
export const Bulletin = onDemand(() => import("./Bulletin"));
export const RescueSheet = onDemand(() => import("../controls/RescueSheet"));
