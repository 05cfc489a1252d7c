import { Minus, Plus } from "lucide";
import { useId, useState } from "preact/hooks";
import { parseAmount } from "../core/amounts";
import type { Range } from "../core/protocol";
import { Button } from "./Button";
import { t } from "./language";
import { number } from "./numbers";
import { useMoney } from "./sitting";

interface Props {
  label: string;
  range: Range;
  /** Undefined while what is typed is no allowed amount; the field then says why. */
  value: number | undefined;
  onChange(value: number | undefined): void;
  /** What + and − add, when the range's step is too fine. */
  stride?: number;
  /** A count rather than money. */
  count?: boolean;
}

function objection(amount: number | undefined, range: Range, show: (n: number) => string) {
  const { min, max, step = 1 } = range;
  if (amount === undefined) return t("amount.unreadable");
  if (amount < min) return t("amount.low", { min: show(min) });
  if (amount > max) return t("amount.high", { max: show(max) });
  if ((amount - min) % step !== 0) return t("amount.step", { step: show(step) });
  return undefined;
}

/** Enter presses the main button of the field's form or sheet. */
function goAheadOnEnter(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  const form = (event.target as Element).closest("form, dialog");
  form?.querySelector<HTMLElement>(".button.primary, [type=submit]")?.click();
}

export function AmountField({ label, range, value, onChange, stride, count }: Props) {
  const money = useMoney();
  const id = useId();
  const [typed, setTyped] = useState<{ text: string; value?: number }>();
  const show = count ? number : money;
  const shown = value === undefined ? "" : number(value);
  const text = typed && typed.value === value ? typed.text : shown;
  const problem = objection(parseAmount(text, money), range, show);

  const type = (text: string) => {
    const amount = parseAmount(text, money);
    const value = objection(amount, range, show) ? undefined : amount;
    setTyped({ text, value });
    onChange(value);
  };
  const nudge = (direction: number) => {
    const { min, max, step = 1 } = range;
    const wanted = (parseAmount(text, money) ?? 0) + direction * (stride ?? step);
    const steps = Math.floor((Math.min(max, Math.max(min, wanted)) - min) / step);
    setTyped(undefined);
    onChange(min + steps * step);
  };

  return (
    <div class="field amount">
      <label for={id}>{label}</label>
      <div class="row">
        <Button repeatable icon={Minus} label={t("amount.less")} onClick={() => nudge(-1)} />
        <input
          id={id}
          inputMode="numeric"
          enterKeyHint="go"
          autocomplete="off"
          value={text}
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-note`}
          onFocus={(event) => event.currentTarget.select()}
          onKeyDown={goAheadOnEnter}
          onInput={(event) => type(event.currentTarget.value)}
        />
        <Button repeatable icon={Plus} label={t("amount.more")} onClick={() => nudge(1)} />
      </div>
      <small id={`${id}-note`} class={problem ? "loss" : "soft"} aria-live="polite">
        {problem ?? t("amount.range", { min: show(range.min), max: show(range.max) })}
      </small>
    </div>
  );
}
