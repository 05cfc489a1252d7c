import type { ComponentChildren } from "preact";
import { Button } from "tablee-kit";

interface Props {
  picture?: ComponentChildren;
  title: ComponentChildren;
  note?: ComponentChildren;
  figure?: ComponentChildren;
  change?: ComponentChildren;
  kind?: "primary" | "plain";
  onClick(): void;
}

/** A line of a list, which opens its details. */
export function Row({ picture, title, note, figure, change, ...button }: Props) {
  return (
    <Button class="fr-row paper" {...button}>
      {picture}
      <span class="grow">
        <b>{title}</b>
        <small>{note}</small>
      </span>
      <span class="fr-figure">
        <b>{figure}</b>
        <small>{change}</small>
      </span>
    </Button>
  );
}
