import { Minus, Plus } from "lucide";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { parseAmount } from "../../core/amounts";
import type { Declaration } from "../../core/protocol";
import { allows } from "../../core/rulebooks";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { moneyIn } from "../../kit/numbers";

interface Props {
  option: Extract<Declaration, { type: "integer" }>;
  label: string;
  currency?: string;
  /** NaN while what is typed is no number. */
  value: number;
  shown(value: number): string;
  /** The id of the text that gives the range. */
  describedBy: string;
  onChange(value: number): void;
}

/**
 * A stepper whose value turns into a field when it is pressed. A field that was always there would
 * keep a remote's Left and Right, and open a TV's keyboard on the way down.
 */
export function NumberField(props: Props) {
  const { option, label, currency, value, shown, describedBy, onChange } = props;
  const row = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState<string>();
  const wantsFocus = useRef(false);
  const isValid = allows(option, value);
  const isTyping = typed !== undefined || !isValid;
  useLayoutEffect(() => {
    if (wantsFocus.current) row.current?.querySelector<HTMLElement>(".option-value")?.focus();
    wantsFocus.current = false;
  }, [isTyping]);

  const turnTo = (text?: string) => {
    wantsFocus.current = true;
    setTyped(text);
  };
  const nudge = (direction: 1 | -1) => {
    const { min, max, step } = option;
    const steps = (Number.isNaN(value) ? option.default : value) / step;
    const next = ((direction > 0 ? Math.floor(steps) : Math.ceil(steps)) + direction) * step;
    setTyped(undefined);
    onChange(Math.min(max, Math.max(min, next)));
  };
  const type = (text: string) => {
    setTyped(text);
    onChange(parseAmount(text.replace(/\s*(%|s)\s*$/, ""), moneyIn(currency)) ?? Number.NaN);
  };
  const endOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (isValid) turnTo(undefined);
  };
  return (
    <div ref={row} class="stepper">
      <Button repeatable icon={Minus} label={t("amount.less")} onClick={() => nudge(-1)} />
      {isTyping ? (
        <input
          class="option-value"
          inputMode="numeric"
          enterKeyHint="done"
          autocomplete="off"
          value={typed ?? (Number.isNaN(value) ? "" : value)}
          aria-label={label}
          aria-invalid={!isValid}
          aria-describedby={describedBy}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={endOnEnter}
          onBlur={() => setTyped(undefined)}
        />
      ) : (
        <Button
          repeatable
          kind="quiet"
          class="option-value"
          label={t("picker.type", { label, value: shown(value) })}
          onClick={() => turnTo(`${value}`)}
        >
          <output>{shown(value)}</output>
        </Button>
      )}
      <Button repeatable icon={Plus} label={t("amount.more")} onClick={() => nudge(1)} />
    </div>
  );
}
