/** What a command would do, as the rules answer it. No screen works that out for itself. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Question } from "../core/Previews";
import type { Command, GameEvent, Preview, Seat } from "../core/protocol";
import { useSitting } from "./sitting";
import { useSignal } from "./useSignal";

/** One preview for each command. Each is absent until it is known for the present state and prices. */
export function usePreviews<Finances, E extends GameEvent = GameEvent>(
  seat: Seat,
  commands: Question[],
): (Preview<Finances, E> | undefined)[] {
  const { previews } = useSitting();
  useSignal(previews.changed);
  useLayoutEffect(
    () => previews.want({ seat, commands }),
    [previews, seat, JSON.stringify(commands)],
  );
  return commands.map(
    (command) => previews.known(seat, command) as Preview<Finances, E> | undefined,
  );
}

/** Without a command, as while an amount is unreadable, nothing is asked. */
export function usePreview<Finances, E extends GameEvent = GameEvent>(
  seat: Seat,
  command: Command | undefined,
): Preview<Finances, E> | undefined {
  return usePreviews<Finances, E>(seat, command ? [command] : [])[0];
}

/** Whether the seat could take this move back. Until the rules have said so, it counts as final. */
export function useIsUndoable(seat: Seat, command: Command | undefined): boolean {
  const preview = usePreview(seat, command);
  return Boolean(preview && !preview.refusal && preview.undoable);
}

interface Props<P> {
  preview: P | undefined;
  children(preview: P): ComponentChildren;
}

/** Draws a preview. Until the next comes, the last one fades away but keeps its room, so nothing jumps. */
export function Previewed<P>({ preview, children }: Props<P>) {
  const drawn = useRef<ComponentChildren>(null);
  const isAwaited = preview === undefined;
  if (!isAwaited) drawn.current = children(preview);
  return (
    <span class="previewed" aria-busy={isAwaited} aria-hidden={isAwaited}>
      {drawn.current}
    </span>
  );
}
