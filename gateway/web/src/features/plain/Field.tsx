import { useId } from "preact/hooks";
import { type Action, AmountField, Button, MAX_WORD_LENGTH } from "../../kit";
import { t } from "../../kit/language";
import type { Wording } from "./Wording";

interface Props {
  words: Wording;
  action: Action;
  name: string;
  value: unknown;
  onChange(value: unknown): void;
}

/** The fields that an action leaves to the player. */
export const openFields = (action: Action) => Object.keys({ ...action.choices, ...action.blanks });

export const isTyped = (action: Action, name: string) => typeof action.blanks?.[name] === "string";

export const hasText = (action: Action) => openFields(action).some((name) => isTyped(action, name));

/** What a field holds until the player changes it. */
export function firstValue(action: Action, name: string): number | undefined {
  const choice = action.choices?.[name];
  return Array.isArray(choice) ? undefined : choice?.min;
}

function TextField({ words, action, name, value, onChange }: Props) {
  const id = useId();
  const text = value as string;
  const most = action.max_lengths?.[name] ?? MAX_WORD_LENGTH;
  return (
    <div class="field plain-text">
      <label for={id}>{words.label("field", name)}</label>
      <small id={`${id}-limit`} class="soft" data-full={text.length >= most}>
        <span aria-hidden="true">
          {text.length} / {most}
        </span>
        <span class="unseen">{t("plain.limit", { most })}</span>
      </small>
      <input
        id={id}
        dir="auto"
        autocomplete="off"
        enterKeyHint="send"
        maxLength={most}
        value={text}
        aria-describedby={`${id}-limit`}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </div>
  );
}

/** One of an action's open fields: a row of buttons, a text or a number. */
export function Field(props: Props) {
  const { words, action, name, value, onChange } = props;
  if (isTyped(action, name)) return <TextField {...props} />;
  const label = words.label("field", name);
  const choice = action.choices?.[name];
  const isSwitch = typeof action.blanks?.[name] === "boolean";
  const values = Array.isArray(choice) ? choice : isSwitch && [true, false];
  if (values) {
    return (
      <fieldset class="plain-choices" data-switch={isSwitch}>
        <legend>{label}</legend>
        {[...new Set<unknown>(values)].map((one) => (
          <Button
            key={`${one}`}
            repeatable
            aria-pressed={one === value}
            onClick={() => onChange(one)}
          >
            {words.value(name, one)}
          </Button>
        ))}
      </fieldset>
    );
  }
  const range = choice && !Array.isArray(choice) ? choice : { min: 0, max: 1e9 };
  const amount = value as number | undefined;
  const count = words.kind(name) !== "money";
  return <AmountField {...{ label, range, count, onChange }} value={amount} />;
}
