import {
  BLUE,
  box,
  CREAM,
  disc,
  dot,
  GOLD,
  GREEN,
  INK,
  LINE,
  MINT,
  ORANGE,
  PINK,
  RED,
  SKY,
  type Sketch,
  STEEL,
  VIOLET,
  WHITE,
  WOOD,
} from "./shapes";

export const DEALS = {
  gnome: [
    [WOOD, "M12 45q0-5 11-5v5zM36 45q0-5-11-5v5z"],
    [BLUE, "M12 40q-2-14 12-14t12 14z"],
    [CREAM, box(15, 18, 18, 8)],
    [WHITE, "M14 23q10 4 20 0 0 11-10 15-10-4-10-15z"],
    [RED, "M13 19Q17 4 29 2q-1 7 6 17z"],
    [PINK, disc(24, 23, 3)],
  ],
  accordion: [
    [CREAM, "M13 14l5-4 3 3 3-4 3 4 3-3 5 4v22l-5 3-3-3-3 3-3-3-3 3-5-3z"],
    [LINE, "M18 10v29M24 9v30M30 10v29"],
    [RED, box(3, 11, 10, 28) + box(35, 11, 10, 28)],
    [WHITE, box(3, 15, 6, 20)],
    [LINE, `M3 20h5M3 25h5M3 30h5${dot(40, 18)}${dot(40, 25)}${dot(40, 32)}`],
  ],
  collar: [
    [RED, "M4 13q20-14 40 0v8Q24 35 4 21z"],
    [CREAM, "M6 13q18-10 36 0-18 10-36 0z"],
    [SKY, "M17 28h14l5 6-12 12-12-12z"],
    [LINE, "M12 34h24M21 28l-2 6 5 12 5-12-2-6"],
    [GOLD, disc(24, 24, 3)],
  ],
  scooter: [
    [STEEL, disc(11, 37, 6) + disc(39, 37, 6)],
    [MINT, "M3 36q0-13 12-13h7v9h7l3-18h5l2 15q6 1 7 6H34l-3 2H20z"],
    [WOOD, "M6 23q0-5 4-5h11v5z"],
    [LINE, "M34 14l-1-6h-6"],
    [GOLD, disc(38, 11, 3)],
  ],
  painting: [
    [LINE, "M14 11l10-8 10 8"],
    [GOLD, box(3, 11, 42, 32)],
    [SKY, box(8, 16, 32, 22)],
    [GREEN, "M8 38l10-15 8 10 5-5 9 10z"],
    [RED, disc(33, 22, 2.5)],
  ],
  piano: [
    [WOOD, box(7, 34, 4, 11) + box(37, 34, 4, 11)],
    [VIOLET, box(6, 9, 36, 17) + box(4, 5, 40, 4)],
    [CREAM, box(17, 13, 14, 9)],
    [WHITE, box(3, 26, 42, 9)],
    [LINE, "M9 26v5M14 26v5M23 26v5M28 26v5M33 26v5M40 26v5"],
  ],
  caravan: [
    [CREAM, "M3 37V23q0-13 14-13h10q13 0 13 15v12z"],
    [ORANGE, box(3, 28, 37, 9)],
    [SKY, box(9, 16, 12, 8)],
    [RED, box(26, 17, 8, 20)],
    [STEEL, disc(15, 38, 5)],
    [LINE, "M40 36h6v6"],
  ],
  balloon: [
    [LINE, "M19 32l1 7M29 32l-1 7"],
    [RED, "M18 33Q7 24 8 16 10 3 24 3t16 13q1 8-10 17z"],
    [GOLD, "M22 33Q10 8 24 3q14 5 2 30z"],
    [WOOD, "M18 38h12l-1 8H19z"],
  ],
  sailboat: [
    [WHITE, "M23 3v27H6z"],
    [GOLD, "M27 7q14 10 14 23H27z"],
    [RED, "M4 34h40l-7 9H11z"],
    [LINE, "M23 30v4"],
    [SKY, "M2 42q5-4 11 0t11 0 11 0 11 0v4H2z"],
  ],
  lighthouse: [
    [GOLD, "M24 12 2 5v13zM24 12l22-7v13z"],
    [WHITE, "M19 16h10l4 26H15z"],
    [RED, "M18 23h12l1.5 9h-15zM17 8l7-6 7 6z"],
    [SKY, box(19, 8, 10, 8)],
    [STEEL, "M6 46q2-7 10-6 8-3 16 0 8-1 10 6z"],
  ],
} satisfies Record<string, Sketch>;

export const LETTERS = {
  postcard: [
    [SKY, box(3, 9, 42, 30)],
    [GOLD, disc(13, 18, 4)],
    [GREEN, "M3 39v-7q9-7 19 0t23-3v10z"],
    [RED, box(33, 13, 8, 9)],
  ],
  megaphone: [
    [STEEL, "M11 29l4 13h6l-3-13z"],
    [GOLD, "M15 18 36 7v33L15 30z"],
    [RED, "M15 18H8q-8 6 0 12h7z"],
    [LINE, "M41 15l4-3M41 24h5M41 32l4 3"],
  ],
  receipt: [
    [WHITE, "M10 4h28v40l-5-3-4 3-5-3-5 3-4-3-5 3z"],
    [LINE, "M16 12h16M16 18h10M16 24h16"],
    [RED, box(22, 30, 11, 5)],
  ],
  doctor: [
    [LINE, "M17 14V7h14v7"],
    [WHITE, "M8 14h32q4 0 4 4v23H4V18q0-4 4-4z"],
    [GREEN, "M21 19h6v6h6v6h-6v6h-6v-6h-6v-6h6z"],
  ],
  car: [
    [STEEL, "M35 16q-4-5 1-7 0-6 5-5 6 2 3 7 0 5-9 5z"],
    [RED, "M3 36V27l5-2 5-10h15l6 10 11 3v8z"],
    [SKY, "M13 25l3-6h10l3 6z"],
    [STEEL, disc(13, 37, 5) + disc(35, 37, 5)],
  ],
  parasol: [
    [GOLD, "M3 44q21-13 42 0z"],
    [LINE, "M24 20v20"],
    [RED, "M4 22Q6 4 24 4t20 18z"],
    [WHITE, "M16 22q0-14 8-18 8 4 8 18z"],
    [BLUE, disc(36, 35, 5)],
  ],
  healthShield: [
    [GREEN, "M24 3q8 6 18 6 1 26-18 36Q5 35 6 9q10 0 18-6z"],
    [WHITE, "M21 13h6v7h7v6h-7v7h-6v-7h-7v-6h7z"],
  ],
  carShield: [
    [BLUE, "M24 3q8 6 18 6 1 26-18 36Q5 35 6 9q10 0 18-6z"],
    [WHITE, "M13 28v-6l3-1 3-6h10l3 6 3 1v6z"],
    [INK, disc(18, 29, 2) + disc(30, 29, 2)],
  ],
  clover: [
    [LINE, "M24 23q1 16 9 22"],
    [
      GREEN,
      "M24 22C8 10 18-1 24 6c6-7 16 4 0 16zM24 22c12-16 23-6 16 0 7 6-4 16-16 0zM24 22C12 6 1 16 8 22c-7 6 4 16 16 0z",
    ],
    [MINT, "M24 22c16 12 6 23 0 16-6 7-16-4 0-16z"],
  ],
} satisfies Record<string, Sketch>;

export const MONEY = {
  piggy: [
    [GOLD, disc(22, 8, 5)],
    [PINK, "M5 27q0-13 18-13h6l7-4v7q4 3 5 6h4v9h-5l-4 4v7h-7v-4H19v4h-7v-7q-7-3-7-9z"],
    [LINE, `M17 19h9M5 25q-4-1-2-5${dot(34, 24)}`],
  ],
  ballAndChain: [
    [LINE, `${disc(31, 19, 3.5)}${disc(36, 14, 3.5)}`],
    [STEEL, disc(40, 8, 5)],
    ["#625b8c", disc(18, 30, 14)],
    [WHITE, "M9 28q1-7 8-8l1 3q-5 1-6 6z"],
  ],
  gavel: [
    [WOOD, "M24 17l21 19-4 5-21-20z"],
    [WOOD, "M21 5l11 10-14 15L7 20z"],
    [GOLD, "M22 2l13 12-3 4L19 5zM7 17l14 13-3 3L4 21z"],
    [CREAM, box(4, 39, 22, 5)],
  ],
  coins: [
    [
      GOLD,
      box(4, 36, 22, 6) +
        box(6, 30, 22, 6) +
        box(3, 24, 22, 6) +
        box(5, 18, 22, 6) +
        box(4, 12, 22, 6),
    ],
    [GOLD, disc(33, 31, 12)],
    [LINE, "M37 26a6 6 0 1 0 0 10M26 31h8"],
  ],
  jar: [
    [SKY, "M15 10h18q8 5 8 12v18q0 5-5 5H12q-5 0-5-5V22q0-7 8-12z"],
    [RED, box(13, 4, 22, 6)],
  ],
} satisfies Record<string, Sketch>;
