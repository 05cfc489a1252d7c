/** Each event's time on show, and its sound. */
import type { Cue } from "tablee-kit";
import { rollMs } from "./board/motion";
import { isAside, isDeal } from "./scene";
import { isMarketLively, type Payment, type Town, type TownEvent, totalOf } from "./wire";

const GLANCE_MS = 350;
const LOOK_MS = 800;
const ADMIRE_MS = 1300;
const NEWS_MS = 2200;

function paymentCue(payment: Payment): Cue {
  const { from, to, reason } = payment;
  if (isDeal(payment) && to === "bank") return { ms: ADMIRE_MS, sound: "build" };
  return {
    ms: reason === "rent" || reason === "dividend" ? GLANCE_MS : LOOK_MS,
    sound: from === "bank" ? "coins" : "pay",
  };
}

export function cue(event: TownEvent, view: Town): Cue | undefined {
  if (isAside(event, view)) return {};
  switch (event.type) {
    case "transfer":
      return paymentCue(event);
    case "roll":
      return { ms: rollMs(totalOf(event)), sound: "dice" };
    case "card":
      return { ms: ADMIRE_MS, sound: "card", restMs: ADMIRE_MS };
    case "branded":
      return { ms: ADMIRE_MS, sound: "fanfare" };
    case "accepted":
      return { ms: ADMIRE_MS, sound: "good" };
    case "offered":
    case "declined":
    case "withdrawn":
      return { ms: GLANCE_MS, sound: "pop" };
    case "lapsed":
      return { ms: LOOK_MS, sound: "pop" };
    case "jumped":
      return { ms: NEWS_MS, sound: "card" };
    case "closing_bell":
      return isMarketLively(view) ? { ms: ADMIRE_MS, sound: "fanfare" } : {};
    case "delisted":
      return { ms: LOOK_MS };
    case "bankrupt":
    case "resigned":
      return { ms: ADMIRE_MS, sound: "bad" };
    default:
      return undefined;
  }
}
