/** Premises with no shop yet. Each street has its own architecture, in softer ink than the shops. */
const WALLS = ["#fff8e6", "#ffe3df", "#fff0b8", "#e3f0ff", "#f3e6ff"];
const ROOFS = [
  ["#e8907c", "#e6b068", "#b79be6"],
  ["#7fa6d9", "#d98a78", "#6fbfb8"],
  ["#8f93c4", "#e08a9a", "#dba05c"],
  ["#a68be0", "#6fb5d6", "#d98fc2"],
];

const panes = (y: number, height: number, ...lefts: number[]) =>
  lefts.map((x) => `M${x} ${y}h9v${height}h-9z`).join("");
const arches = (y: number, ...lefts: number[]) =>
  lefts.map((x) => `M${x} ${y}v-8a4.5 4.5 0 0 1 9 0v8z`).join("");

/** Cottages, gabled warehouses, town houses and mansions: two of each. */
const HOUSES: [walls: string, roof: string, windows: string][] = [
  [
    "M18 84V54l26-20 26 20v30z",
    "M12 56 44 29l32 27-5 4-27-22-27 22zM58 40V30h7v16z",
    arches(57, 39.5),
  ],
  ["M17 84V56h54v28z", "M11 57l9-21h48l9 21zM24 36v-8h7v8z", arches(53, 39.5)],
  [
    "M18 84V44h8v-9h9v-9h18v9h9v9h8v40z",
    "M33 22h22v5H33zM16 57h56v4H16z",
    arches(52, 28, 39.5, 51),
  ],
  [
    "M18 84V46l26-24 26 24v38z",
    "M13 47 44 17l31 30-4 4-27-26-27 26z",
    arches(45, 39.5) + panes(49, 9, 27, 52),
  ],
  [
    "M17 84V38h54v46z",
    "M14 39l7-18h46l7 18zM56 21v-6h7v6z",
    panes(44, 13, 23, 39.5, 56) + arches(36, 29, 50),
  ],
  ["M17 84V34h54v50z", "M14 35v-7h14q16-20 32 0h14v7z", arches(55, 23, 39.5, 56)],
  [
    "M16 84V30h56v54z",
    "M13 31v-5h14a17 17 0 0 1 34 0h14v5zM44 9V3",
    panes(35, 9, 22, 39.5, 57) + panes(49, 9, 22, 39.5, 57),
  ],
  ["M16 84V26h56v58z", "M12 27 44 8l32 19z", arches(44, 22, 39.5, 57) + panes(49, 9, 22, 39.5, 57)],
];

export function EmptyPremises({ variant }: { variant: number }) {
  const street = Math.floor(variant / 10);
  const [walls, roof, windows] = HOUSES[2 * street + (variant % 2)] ?? [];
  const trim = ROOFS[street]?.[variant % 3];
  return (
    <g class="fr-ink fr-empty">
      <path d={walls} fill={WALLS[variant % WALLS.length]} />
      <path d={`${roof}M53 84V69a6 6 0 0 1 12 0v15z`} fill={trim} />
      <path d={`${windows}M23 64h25v14H23zm12.5 0v14`} class="fr-glass" />
      <path d="M7 84a5 5 0 0 1 2-9 6 6 0 0 1 11 1 4.5 4.5 0 0 1 0 8z" fill="#8fd6a0" />
    </g>
  );
}
