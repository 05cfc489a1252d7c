import { Character, type GameCard } from "tablee-kit";
import { Shop } from "./art/buildings";
import { EmptyPremises } from "./art/Houses";
import "./style.css";

function Art() {
  return (
    <svg viewBox="0 0 264 132" aria-hidden="true">
      <path d="M0 0h264v132H0z" fill="var(--day)" />
      <circle cx="34" cy="24" r="14" fill="var(--sun)" />
      <path d="M0 104V46h30V32h34v18h40V22h36v20h44V30h38v14h42v60z" fill="#b9dffa" />
      <path d="M0 102h264v30H0z" fill="var(--paper)" />
      <path d="M0 110h264v22H0z" fill="var(--road)" />
      <path d="M6 121h264" stroke="var(--paper)" stroke-width="2" stroke-dasharray="12 10" />
      <g transform="translate(-52 18)">
        <EmptyPremises variant={0} />
      </g>
      <g transform="translate(14 18)">
        <Shop sector="bakery" colour={0} level={0} />
      </g>
      <g transform="translate(88 18)">
        <Shop sector="ices" colour={1} level={3} branded />
      </g>
      <g transform="translate(162 18)">
        <Shop sector="florist" colour={3} level={1} />
      </g>
      <g transform="translate(228 18)">
        <EmptyPremises variant={2} />
      </g>
      <Character colour={2} x={72} y={100} size={28} />
      <Character colour={6} x={176} y={102} size={28} />
    </svg>
  );
}

const card: GameCard = { Art, length: "rounds" };

export default card;
