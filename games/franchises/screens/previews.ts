/** Asks the rules for this game's figures. */
import { useRef } from "preact/hooks";
import { type Command, type Preview, type Seat, usePreview, usePreviews } from "tablee-kit";
import type { Finances, TownEvent, TownForecast } from "./wire";

export type TownPreview = Preview<Finances, TownEvent>;

export const useTownPreview = (seat: Seat, command: Command | undefined) =>
  usePreview<Finances, TownEvent>(seat, command);

/** The preview, if it shows the whole of a move that would be accepted. */
export function whole(preview: TownPreview | undefined): TownForecast | undefined {
  return preview && !preview.refusal && !preview.stop ? preview : undefined;
}

/** The seat's figures as the rules last gave them. They are asked for again at every change. */
export function useFinances(seat: Seat): Finances | undefined {
  const last = useRef<Finances | undefined>(undefined);
  const [now] = usePreviews<Finances, TownEvent>(seat, [null]);
  last.current = whole(now)?.after ?? last.current;
  return last.current;
}

/** The payment that a move starts with, such as the price of an order. */
export function paymentOf(forecast: TownForecast | undefined) {
  return forecast?.events.find((event) => event.type === "transfer");
}
