import { Eye } from "lucide";
import type { ShownReaction } from "../../core/Reactions";
import { Icon } from "../../kit/Icon";
import { t } from "../../kit/language";
import { isolated, PlayerName } from "../../kit/Player";
import { useSitting } from "../../kit/sitting";
import { ICONS } from "./icons";
import "./reactions.css";

function Chip({ reaction, seat }: ShownReaction) {
  const sender = useSitting().table.seats.find((player) => player.seat === seat);
  if (seat !== undefined && !sender) return null;
  const name = sender ? isolated(sender.name) : t("reaction.spectator");
  return (
    <span
      class="reaction paper pop"
      data-reaction={reaction}
      role="img"
      aria-label={t("reaction.sent", { name, reaction: t(`reaction.${reaction}`) })}
    >
      <Icon of={ICONS[reaction]} />
      {sender ? (
        <PlayerName seat={sender.seat} />
      ) : (
        <span class="player">
          <Icon of={Eye} />
          <bdi>{name}</bdi>
        </span>
      )}
    </span>
  );
}

/** The newest comes first, and pushes the oldest out of the lane. */
export default function Chips({ shown }: { shown: ShownReaction[] }) {
  return (
    <>
      {shown.map((one) => (
        <Chip key={one.id} {...one} />
      ))}
    </>
  );
}
