import { useState } from "preact/hooks";
import { AmountField, Button, money } from "../../../kit";
import type { Action } from "../wire";
import type { Panel } from "./panel";

interface Props {
  panel: Panel;
  action: Action<"bid"> | Action<"deposit"> | Action<"withdraw"> | Action<"gamble">;
  label: string;
  verb: string;
  initial?: number;
  /** Amounts worth a single tap. */
  shortcuts?: number[];
  outcome?(amount: number): string;
}

/** Picks an amount, says what it would do, and plays it. */
export function AmountForm({
  panel,
  action,
  label,
  verb,
  initial,
  shortcuts = [],
  outcome,
}: Props) {
  const range = action.choices.amount;
  const [chosen, choose] = useState<number | undefined>(initial ?? range.min);
  // The range moves with the cash, even while the form is open.
  const amount =
    chosen !== undefined && chosen >= range.min && chosen <= range.max ? chosen : undefined;
  const submit = async () => {
    if (await panel.send({ ...action.command, amount })) panel.open();
  };
  return (
    <form class="pd-form" onSubmit={(event) => event.preventDefault()}>
      <AmountField label={label} range={range} value={chosen} onChange={choose} />
      {shortcuts.length > 1 && (
        <div class="pd-others">
          {shortcuts.map((shortcut) => (
            <Button
              key={shortcut}
              repeatable
              aria-pressed={shortcut === amount}
              onClick={() => choose(shortcut)}
            >
              {money(shortcut)}
            </Button>
          ))}
        </div>
      )}
      {outcome && (
        <p class="pd-preview" aria-live="polite">
          {amount !== undefined && outcome(amount)}
        </p>
      )}
      <Button
        type="submit"
        kind="primary"
        data-command={action.command.type}
        disabled={amount === undefined}
        aside={amount && money(amount)}
        onClick={submit}
      >
        {verb}
      </Button>
    </form>
  );
}
