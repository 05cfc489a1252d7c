import type { CardId, Square } from "../wire";
import { DEALS, LETTERS, MONEY } from "./cards";
import { DAYS } from "./days";
import type { Sketch } from "./shapes";

/** A drawing, 1 em wide. It decorates: the words beside it carry the meaning. */
export function Drawing({ of }: { of: Sketch }) {
  return (
    <svg class="pd-art" viewBox="0 0 48 48" aria-hidden="true">
      <Shapes of={of} />
    </svg>
  );
}

export function Shapes({ of }: { of: Sketch }) {
  return of.map(([fill, path]) => <path key={path} fill={fill} d={path} />);
}

const SUNDAYS = [DAYS.croissant, DAYS.sun, DAYS.cat, DAYS.deckchair];
const POST = [DAYS.oneLetter, DAYS.twoLetters, DAYS.threeLetters];
export const SQUARE_SKETCHES = {
  start: DAYS.start,
  contest: DAYS.trophy,
  weekend_away: DAYS.suitcase,
  charity_concert: DAYS.guitar,
  groceries: DAYS.trolley,
  deal: DAYS.tag,
  sale: DAYS.stall,
  event: DAYS.newspaper,
  election: DAYS.ballot,
  birthday: DAYS.cake,
  clock_change: DAYS.clock,
  lottery: DAYS.balls,
  payday: DAYS.banknotes,
};

export function squareSketch(square: Square, day: number): Sketch {
  if (square.kind === "sunday") return SUNDAYS[day / 7 - 1] ?? DAYS.sun;
  if (square.kind === "mail") return POST[square.cards - 1] ?? DAYS.threeLetters;
  return SQUARE_SKETCHES["name" in square ? square.name : square.kind];
}

export const CARD_SKETCHES: Record<CardId, Sketch> = {
  comic_books: DEALS.comics,
  vintage_scooter: DEALS.scooter,
  diamond_dog_collar: DEALS.collar,
  pinball_machine: DEALS.pinball,
  flea_market_painting: DEALS.painting,
  food_truck: DEALS.foodTruck,
  grand_piano: DEALS.piano,
  sailing_boat: DEALS.sailboat,
  hot_air_balloon: DEALS.balloon,
  lighthouse: DEALS.lighthouse,
  note_in_old_coat: DAYS.banknotes,
  garage_sale: DAYS.stall,
  baking_contest: DAYS.cake,
  tax_refund: DAYS.bank,
  inheritance: MONEY.coins,
  parking_ticket: DAYS.cone,
  lost_keys: LETTERS.key,
  broken_window: LETTERS.window,
  phone_in_the_bath: LETTERS.phone,
  leaking_roof: LETTERS.house,
  postcard_seaside: LETTERS.postcard,
  postcard_mountains: LETTERS.mountain,
  advert_pizza: LETTERS.pizza,
  advert_mattress: LETTERS.megaphone,
  bill_water: DAYS.tap,
  bill_phone: LETTERS.phone,
  bill_electricity: LETTERS.bulb,
  bill_heating: LETTERS.flame,
  doctor_flu: LETTERS.doctor,
  doctor_dentist: LETTERS.tooth,
  doctor_sprain: LETTERS.doctor,
  garage_tyres: LETTERS.car,
  garage_brakes: LETTERS.car,
  garage_engine: LETTERS.car,
  holiday_camping: LETTERS.tent,
  holiday_skiing: LETTERS.mountain,
  insurance_health: LETTERS.healthShield,
  insurance_car: LETTERS.carShield,
  gamble_horses: LETTERS.clover,
  gamble_scratch_card: LETTERS.clover,
};
