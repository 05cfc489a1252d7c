/** The tokens that this browser holds, table by table. */
import { recall, remember } from "../kit/storage";
import type { BySeat, Seat } from "./protocol";

export type Screen = "tv" | "join" | "local";

export interface Ticket {
  screen: Screen;
  host?: string;
  seats: BySeat<string>;
}

const KEPT = 12;

export function tickets(): Record<string, Ticket> {
  return recall("tickets") ?? {};
}

function keep(code: string, ticket?: Ticket): void {
  const others = Object.entries(tickets()).filter(([other]) => other !== code);
  const all = ticket ? [[code, ticket], ...others] : others;
  remember("tickets", Object.fromEntries(all.slice(0, KEPT)));
}

export function keepHost(code: string, screen: Screen, host: string): void {
  keep(code, { screen, host, seats: {} });
}

export function keepSeat(code: string, screen: Screen, seat: Seat, token: string): void {
  const ticket = tickets()[code];
  keep(code, { ...ticket, screen, seats: { ...ticket?.seats, [seat]: token } });
}

export function dropSeat(code: string, seat: Seat): void {
  const ticket = tickets()[code];
  if (!ticket) return;
  const { [seat]: _, ...seats } = ticket.seats;
  keep(code, ticket.host || Object.keys(seats).length > 0 ? { ...ticket, seats } : undefined);
}

export function dropTable(code: string): void {
  keep(code);
}
