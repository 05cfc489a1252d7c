import type { ComponentChildren, ComponentType } from "preact";
import { Loaded } from "./Part";

/** What a component that `onDemand` has made was made from. */
export interface Deferred {
  script(): Promise<{ default: ComponentType }>;
  fallback?(): ComponentChildren;
}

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
  const OnDemand = (props: Props) => (
    <Loaded from={load} known={known} fallback={fallback?.()}>
      {(Component) => <Component {...props} />}
    </Loaded>
  );
  return Object.assign(OnDemand, { script, fallback });
}
