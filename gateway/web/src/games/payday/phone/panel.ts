import type { Controls } from "../../../kit";
import { money } from "../../../kit";
import type { Hand, Payment, View } from "../wire";
import { t } from "../words";

export type SheetName =
  "savings" | "withdrawal" | "loans" | "mail" | "deals" | "gamble" | "repay" | "auction";

/** What each part of the controller is given. */
export interface Panel extends Controls<View, Hand> {
  /** Opens a sheet, or closes the one that is open. */
  open(sheet?: SheetName): void;
}

/** What a payment does to the player: the loan that it needs, or the cash that it leaves. */
export function consequence({ borrow, cash_after }: Payment): string {
  return borrow
    ? t("act.loan", { amount: money(borrow.amount), interest: money(borrow.interest) })
    : t("act.cash_after", { amount: money(cash_after) });
}
