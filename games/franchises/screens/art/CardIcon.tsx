import { Icon } from "tablee-kit";
import { CARD_ICONS } from "./cardIcons";

export default function CardIcon({ card }: { card: string }) {
  const icon = CARD_ICONS[card];
  return icon ? <Icon of={icon} /> : null;
}
