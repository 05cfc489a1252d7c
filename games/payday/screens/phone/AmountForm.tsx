import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { AmountField, Button, type Command, useMoney } from "tablee-kit";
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
  /** The command is absent while what is typed is no allowed amount. */
  outcome?(command?: Command & { amount: number }): ComponentChildren;
}

/** Picks an amount, says what it would do, and plays it. */
export function AmountForm(props: Props) {
  const money = useMoney();
  const { panel, action, label, verb, initial, shortcuts = [], outcome } = props;
  const range = action.choices.amount;
  const [chosen, choose] = useState<number | undefined>(initial ?? range.min);
  // The range moves with the cash, even while the form is open.
  const isAllowed = chosen !== undefined && chosen >= range.min && chosen <= range.max;
  const command = isAllowed ? { ...action.command, amount: chosen } : undefined;
  return (
    <form class="pd-form" onSubmit={(event) => event.preventDefault()}>
      <AmountField label={label} range={range} value={chosen} onChange={choose} />
      {shortcuts.length > 1 && (
        <div class="pd-others">
          {shortcuts.map((shortcut) => (
            <Button
              key={shortcut}
              repeatable
              aria-pressed={shortcut === chosen}
              onClick={() => choose(shortcut)}
            >
              {money(shortcut)}
            </Button>
          ))}
        </div>
      )}
      {outcome && (
        <p class="pd-preview" aria-live="polite">
          {outcome(command)}
        </p>
      )}
      <Button
        kind="primary"
        type="submit"
        data-command={action.command.type}
        disabled={!command}
        aside={command && money(command.amount)}
        onClick={async () => command && (await panel.send(command)) && panel.open()}
      >
        {verb}
      </Button>
    </form>
  );
}
