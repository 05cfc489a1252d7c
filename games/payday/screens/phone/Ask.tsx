/** The layout of every question: its subject, then its answers. */
import type { ComponentChildren } from "preact";
import { Button, type Command, type Money, Part } from "tablee-kit";
import { t } from "../words";
import type { Panel, SheetName } from "./panel";

export type Answer = Parameters<typeof Button>[0] & {
  "data-command"?: string;
  "data-opens"?: SheetName;
};
/** An answer that does not apply is left out. */
type Possible = Answer | false | undefined;

export const PASS = { type: "pass" };

/** An answer that plays a move. */
export function playing({ send }: Panel, command: Command, answer: Answer): Answer {
  return { "data-command": command.type, onClick: () => send(command), ...answer };
}

/** An answer that opens a sheet. */
export function opening({ open }: Panel, sheet: SheetName, answer: Answer): Answer {
  return { "data-opens": sheet, onClick: () => open(sheet), ...answer };
}

/** A move that the player cannot afford stays in sight, with what it takes. */
export function unaffordable(type: string, label: string, amount: number, money: Money): Answer {
  const smallPrint = t("act.takes", { amount: money(amount) });
  return { "data-command": type, disabled: true, children: label, smallPrint };
}

export function Subject({ children }: { children: ComponentChildren }) {
  return (
    <div class="pd-window">
      <Part>{children}</Part>
    </div>
  );
}

export function Others({ of }: { of: Possible[] }) {
  return (
    <div class="pd-others">
      {of.map(
        (answer) =>
          answer && <Button key={answer["data-command"] ?? answer["data-opens"]} {...answer} />,
      )}
    </div>
  );
}

/** The answer that the rules advise is the yellow button, and the others sit below it. */
export function Answers({ panel, of }: { panel: Panel; of: Possible[] }) {
  const advised = panel.hand.advice?.type;
  const main = of.find((answer) => answer && advised && answer["data-command"] === advised);
  return (
    <>
      {main && <Button kind="primary" {...main} />}
      <Others of={of.filter((answer) => answer !== main)} />
    </>
  );
}
