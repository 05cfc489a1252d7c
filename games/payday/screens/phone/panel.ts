import type { Controls } from "tablee-kit";
import type { Hand, View } from "../wire";

/** The sheets that serve one question, and close with it. */
export const ASIDES = ["deposit", "withdrawal", "repay", "auction", "bid"] as const;
export type SheetName = (typeof ASIDES)[number] | "savings" | "loans" | "mail" | "deals" | "gamble";

/** What each part of the controller is given. */
export interface Panel extends Controls<View, Hand> {
  /** Opens a sheet, or closes the one that is open. */
  open(sheet?: SheetName): void;
}
