/** Every building stands on y = 84, in a plot 88 units wide. */
import { Character, colourOf } from "tablee-kit";
import { Emblem } from "./Emblem";

const STOREY = 11.5;
const SHOP_TOP = 39;
const STAR = "m0-5.5 1.7 3.5 3.8.5-2.8 2.7.7 3.8L0 3.2-3.4 5l.7-3.8-2.8-2.7L-1.7-2z";
const SCALLOPS = [0, 1, 2, 3, 4, 5, 6];

export interface ShopLook {
  sector: string;
  colour: number;
  level: number;
  branded?: boolean;
}

/** A shop gains a starred storey with each level, and a brand paints it all over. */
export function Shop({ sector, colour, level, branded }: ShopLook) {
  const paint = colourOf(colour);
  const wall = branded ? paint : "var(--paper)";
  const roof = SHOP_TOP - level * STOREY;
  return (
    <g class="fr-ink">
      {Array.from({ length: level }, (_, storey) => (
        <g
          key={storey}
          class={storey === level - 1 ? "fr-top" : undefined}
          transform={`translate(44 ${SHOP_TOP - (storey + 0.5) * STOREY})`}
        >
          <g class="fr-storey">
            <path d="M-32-5.75h64v11.5h-64z" fill={wall} />
            <path d="M-27-3h7v6h-7zm11 0h7v6h-7zM9-3h7v6H9zm11 0h7v6h-7z" class="fr-glass" />
            <path d={STAR} fill="var(--sun)" stroke-width="1.1" />
          </g>
        </g>
      ))}
      {branded && (
        <g transform={`translate(58 ${roof - 20}) rotate(14)`}>
          <Emblem of="crown" size={22} />
        </g>
      )}
      <rect
        x="9"
        y={roof - 4}
        width="70"
        height="4.5"
        rx="2"
        fill={branded ? "var(--sun)" : paint}
      />
      <path d="M11 39.5h66V84H11z" fill={wall} />
      <path d="M14.5 46h39v35.5h-39z" fill="var(--white)" />
      <Emblem of={sector} x={19} y={51} size={30} />
      <path d="M57 46h16.5v38H57z" class="fr-glass" />
      <Character colour={colour} x={55.5} y={58} size={19.5} />
      <path d="M11 46h66v38H11zm0 10h66M11 65h66M11 74h66" class="fr-shutter" />
      {SCALLOPS.map((index) => (
        <path
          key={index}
          d={`M${9 + index * 10} 39.5h10v6a5 5 0 0 1-10 0z`}
          fill={index % 2 === 0 ? paint : branded ? "var(--ink)" : "var(--white)"}
        />
      ))}
    </g>
  );
}

const SERVICE_SHAPES: Record<string, string> = {
  water: "M28 84l5-34h22l5 34h-7l-3-22H38l-3 22zM20 20q24-18 48 0v24q0 8-8 8H28q-8 0-8-8z",
  power: "M14 84V44l14-10v10l14-10v10l16-10V14h12l4 70z",
  post: "M14 84V42h-4l34-22 34 22h-4v42z",
};

export function Service({ kind }: { kind: string }) {
  const y = kind === "water" ? 32 : 63;
  return (
    <g class="fr-ink">
      <path d={SERVICE_SHAPES[kind]} fill="#8d86b8" />
      <circle cx="44" cy={y} r="15" fill="var(--white)" />
      <Emblem of={kind} x={33} y={y - 11} size={22} />
    </g>
  );
}

/** The "+1" squares: a ride on the metro. */
export function Metro() {
  return (
    <g class="fr-ink">
      <path d="M14 84V66a30 26 0 0 1 60 0v18z" fill="#2fa37a" />
      <path d="M22 84V68a22 19 0 0 1 44 0v16z" fill="var(--ink)" />
      <path d="M31 84V64q0-7 7-7h12q7 0 7 7v20z" fill="var(--white)" />
      <path d="M35 62h18v10H35z" fill="var(--sky)" />
      <path d="M37 78h.1M51 78h.1" stroke="var(--sun)" stroke-width="5" />
      <circle cx="44" cy="27" r="17" fill="var(--sun)" />
      <text x="43" y="35" font-size="23">
        +1
      </text>
    </g>
  );
}

/** Whoever owns the walls flies a flag over the plot. */
export function Flag({ colour }: { colour: number }) {
  return (
    <g class="fr-ink fr-flag">
      <path d="M5 84V6" stroke-width="1.8" />
      <path d="M5 7h23l-4 8.5 4 8.5H5z" fill="var(--white)" />
      <Character colour={colour} x={7} y={8} size={15} />
    </g>
  );
}
