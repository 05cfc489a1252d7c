import type { ComponentChildren, ComponentType } from "preact";
import { Loaded } from "./Part";

/**
 * The component that `script` exports by default, fetched when it is first drawn.
 * `fallback` shows while it cannot be had.
 */
export function onDemand<Props extends object>(
  script: () => Promise<{ default: ComponentType<Props> }>,
  fallback?: () => ComponentChildren,
): (props: Props) => ComponentChildren {
  let known: ComponentType<Props> | undefined;
  const load = async () => {
    known = (await script()).default;
    return known;
  };
  return (props) => (
    <Loaded from={load} known={known} fallback={fallback?.()}>
      {(Component) => <Component {...props} />}
    </Loaded>
  );
}
