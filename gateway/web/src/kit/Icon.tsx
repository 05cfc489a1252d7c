import type { IconNode } from "lucide";
import { h } from "preact";

/** A lucide icon, 1 em wide. It decorates: the words beside it carry the meaning. */
export function Icon({ of }: { of: IconNode }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
