/** A game's own words, and what stands in for those that it lacks. They are only ever text. */

import type { ComponentChildren } from "preact";
import type { Plain } from "../../core/wire.generated";
import { number, PlayerName, useMoney, useTable } from "../../kit";
import { richMessage, t, textMessage } from "../../kit/language";
import { spaced, usualWords } from "../words/words";

export type Fields = Record<string, unknown>;
type Kind = Plain["kinds"][string];

/** A game's `plain.json`. */
export type Description = Omit<Plain, "words">;

/** These names mean the same in every game, whatever their type. */
const USUAL_KINDS: Record<string, Kind> = { seat: "seat", cash: "money", pot: "money" };

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isBlank = (value: unknown) =>
  value === undefined ||
  value === "" ||
  (typeof value === "object" && !Object.keys(value ?? {})[0]);

export function joined(parts: ComponentChildren[], separator: string): ComponentChildren {
  return parts.map((part, index) => [index > 0 && separator, part]);
}

/** A game may put any number in a field that is meant for a seat. */
function Someone({ seat }: { seat: number }) {
  const isSeated = useTable().table.seats.some((player) => player.seat === seat);
  return isSeated ? <PlayerName seat={seat} /> : number(seat);
}

function Amount({ value }: { value: number }) {
  const money = useMoney();
  return money(value);
}

export class Wording {
  constructor(
    readonly game: string,
    readonly description: Description,
    readonly hasMoney: boolean,
  ) {}

  /** Nothing if the game has no such message, or if it cannot be filled in. */
  say(key: string, values?: object): string | undefined {
    return textMessage(this.game, key, values);
  }

  /** A message about these fields. Counts stay numbers, so that it can have plurals. */
  sentence(key: string, fields: Fields): ComponentChildren {
    const values = Object.entries(fields).map(([name, value]) => [
      name,
      typeof value === "number" && !this.isSpecial(name) ? value : this.value(name, value),
    ]);
    return richMessage(this.game, key, Object.fromEntries(values));
  }

  /** What the game calls `name` among its fields, actions or reasons. */
  label(family: string, name: string): string {
    const key = `${family}.${name}`;
    return this.say(key) ?? usualWords(key) ?? spaced(name);
  }

  kind(name: string): Kind | undefined {
    return USUAL_KINDS[name] ?? this.description.kinds[name];
  }

  private isSpecial(name: string): boolean {
    return this.kind(name) === "seat" || this.kind(name) === "money";
  }

  /** Whatever a field may hold. */
  value(name: string, value: unknown): ComponentChildren {
    if (typeof value === "boolean") return t(value ? "plain.yes" : "plain.no");
    if (typeof value === "number") {
      if (this.kind(name) === "seat") return <Someone seat={value} />;
      return this.kind(name) === "money" ? <Amount value={value} /> : number(value);
    }
    if (Array.isArray(value)) {
      return joined(
        value.map((item) => this.value(name, item)),
        ", ",
      );
    }
    if (isFields(value)) return this.list(value, name);
    if (this.kind(name) === "text") {
      if (value === "") return <i>{t("plain.no_answer")}</i>;
      return <bdi class="plain-answer">{String(value)}</bdi>;
    }
    if (this.hasMoney && (value === "bank" || value === "pot")) return t(`plain.${value}`);
    return this.say(`word.${value}`) ?? String(value ?? "");
  }

  /** Several fields on one line. A key that is no field's name is one of the dict `owner`. */
  list(fields: Fields, owner = ""): ComponentChildren {
    const isBySeat = this.description.by_seat.includes(owner);
    const kindOf = (key: string) => this.kind(key) ?? this.kind(owner);
    const parts = Object.entries(fields)
      .filter(([key, value]) => !isBlank(value) || (value === "" && kindOf(key) === "text"))
      .map(([key, value]) => [
        isBySeat
          ? this.value("seat", Number(key))
          : (this.say(`word.${key}`) ?? this.label("field", key)),
        " ",
        this.value(this.kind(key) ? key : owner, value),
      ]);
    return joined(parts, " · ");
  }

  /** A command as a button names it. */
  command({ type, ...fields }: Fields): ComponentChildren {
    const values = Object.entries(fields).map(([name, value]) => [" ", this.value(name, value)]);
    return [this.label("action", String(type)), values];
  }
}
