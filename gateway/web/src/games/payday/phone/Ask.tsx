import type { ComponentChildren } from "preact";
import { Button, type Command } from "../../../kit";
import { t } from "../words";
import type { Panel } from "./panel";

/** What the question is about, which scrolls if it must, above answers that stay under the thumb. */
export function Ask({
  about,
  children,
}: {
  about: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="pd-window" tabIndex={0} aria-label={t("wallet.window")}>
        {about}
      </section>
      <div class="pd-answers">{children}</div>
    </>
  );
}

type ButtonProps = Parameters<typeof Button>[0];

/** A button that plays a move. */
export function Move({
  send,
  command,
  ...button
}: { send: Panel["send"]; command: Command } & Omit<ButtonProps, "command">) {
  return <Button data-command={command.type} onClick={() => send(command)} {...button} />;
}

export const PASS = { type: "pass" };
