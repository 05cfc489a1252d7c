/** The games on offer, and a choice among them. */

import type { Declaration, Options, Rulebook } from "../../core/protocol";
import { allows, completed, loadRulebooks } from "../../core/rulebooks";
import type { GameCard } from "../../kit/game";
import { t } from "../../kit/language";
import { loadCards } from "../catalogue/catalogue";
import { optionWords } from "./words";

export interface Offer extends Rulebook {
  card: GameCard;
}

/** A game and all its options, while they are being chosen. A typed one may be out of bounds. */
export interface Choice {
  offer: Offer;
  options: Options;
}

/** The server's games, each with its card. */
export async function loadOffers(): Promise<Offer[]> {
  const cards = await loadCards();
  return (await loadRulebooks()).flatMap((rulebook) => {
    const card = cards[rulebook.game];
    return card ? [{ ...rulebook, card }] : [];
  });
}

/** A preset replaces another, and leaves alone what no preset is about, such as the currency. */
export function withPreset({ offer, options }: Choice, preset: string): Options {
  const isOfPresets = (name: string) => Object.values(offer.presets).some((one) => name in one);
  const kept = Object.entries(options).filter(([name]) => !isOfPresets(name));
  return completed(offer, { ...Object.fromEntries(kept), ...offer.presets[preset] });
}

/** What is wrong with an option's value, in a sentence that names the option and its range. */
export function objection({ offer, options }: Choice, option: Declaration): string | undefined {
  if (option.type !== "integer" || allows(option, options[option.name])) return undefined;
  const { label, figure } = optionWords(offer.game, option, options);
  const min = option.unit === "seconds" ? option.min : figure(option.min);
  return t("picker.out_of_range", { label, min, max: figure(option.max) });
}

export function hasObjection(choice: Choice): boolean {
  return choice.offer.options.some((option) => objection(choice, option));
}

/** A choice in the form that the server takes. */
export function wish({ offer, options }: Choice, oneDevice: boolean) {
  return { game: offer.game, options: { ...options, ...(oneDevice && offer.card.onOneDevice) } };
}
