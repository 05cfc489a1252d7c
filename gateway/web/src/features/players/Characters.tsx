import type { Seat } from "../../core/protocol";
import { seated } from "../../core/seats";
import { Button } from "../../kit/Button";
import { t } from "../../kit/language";
import { Character, COLOURS } from "../../kit/Player";
import { useSitting } from "../../kit/sitting";

/** The characters that a seat can pick: any that no other person has. */
export function Characters({ seat }: { seat: Seat }) {
  const { table, manage } = useSitting();
  return (
    <fieldset class="characters" aria-label={t("character")}>
      <div>
        {COLOURS.map((colour) => {
          const wearer = seated(table).find((player) => player.colour === colour && !player.bot);
          return (
            <Button
              key={colour}
              kind="quiet"
              repeatable
              label={t("character.name", { colour })}
              aria-pressed={wearer?.seat === seat}
              disabled={wearer && wearer.seat !== seat}
              onClick={() => manage({ type: "pick_colour", seat, colour })}
            >
              <Character colour={colour} />
            </Button>
          );
        })}
      </div>
    </fieldset>
  );
}
