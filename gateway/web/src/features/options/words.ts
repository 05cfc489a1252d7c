/** An option in the device's language. One that has no message shows by its name. */

import { currencyOf } from "../../core/amounts";
import type { Declaration, Options, OptionValue } from "../../core/protocol";
import { t, translator } from "../../kit/language";
import { moneyIn, number } from "../../kit/numbers";
import { spaced } from "../words/words";

/** The game's own words come before the app's. */
function message(game: string, key: string, values = {}): string | undefined {
  const words = translator(game);
  if (words.has(key)) return words(key, values);
  return t.has(key) ? t(key, values) : undefined;
}

export function presetWords(game: string, name: string) {
  return {
    title: message(game, `preset.${name}`) ?? spaced(name),
    line: message(game, `preset.${name}.line`),
  };
}

/** `options` gives the currency, and the value that the help speaks of. */
export function optionWords(game: string, option: Declaration, options: Options) {
  const key = `option.${option.name}`;
  const amount = (value: OptionValue) => moneyIn(currencyOf(options))(Number(value));
  const say = (part: string, value: OptionValue) =>
    message(game, key + part, { value, money: amount(value) });

  function byType(value: OptionValue): string {
    if (option.type === "switch") return t(value ? "options.yes" : "options.no");
    if (option.name === "currency") return currencyName(`${value}`);
    if (option.type !== "integer") return spaced(`${value}`);
    if (option.unit === "money") return amount(value);
    if (option.unit === "percent") return number(Number(value) / 100, { style: "percent" });
    return option.unit === "seconds"
      ? t("options.seconds", { value: Number(value) })
      : number(Number(value));
  }

  const chosen = options[option.name] ?? option.default;
  return {
    label: message(game, key) ?? spaced(option.name),
    help: say(".help", Number.isNaN(chosen) ? option.default : chosen),
    /** A value with its unit alone. */
    figure: byType,
    shown: (value: OptionValue) => say(".value", value) ?? byType(value),
  };
}

/** "€ EUR", or "CHF" where the code is the sign. */
function currencyName(currency: string): string {
  const sign = moneyIn(currency)(0).replace("0", "").trim();
  return sign === currency ? currency : `${sign} ${currency}`;
}
