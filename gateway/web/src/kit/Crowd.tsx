import { Character } from "./Player";

/** Characters who peep over the card below, as over a table. */
export function Crowd({ colours = [0, 1, 2, 3, 4] }: { colours?: number[] }) {
  return (
    <div class="crowd">
      {colours.map((colour) => (
        <Character key={colour} colour={colour} />
      ))}
    </div>
  );
}
