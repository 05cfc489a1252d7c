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
  comics: [
    [BLUE, "M4 11l26-5 6 34-26 5z"],
    [RED, box(15, 4, 28, 37)],
    [GOLD, "M29 15l3 5 7-2-3 6 4 5-7 1-2 7-4-6-7 3 2-7-5-4 7-2z"],
    [WHITE, box(19, 8, 20, 4)],
  ],
  pinball: [
    [LINE, "M8 38v8M40 38v8"],
    [VIOLET, box(13, 3, 22, 14)],
    [GOLD, box(18, 7, 12, 5)],
    [SKY, "M13 17h22l8 17H5z"],
    [GOLD, disc(19, 23, 2.5) + disc(29, 24, 2.5)],
    [RED, box(5, 34, 38, 6)],
    [LINE, "M15 29l6 2M33 29l-6 2"],
  ],
  foodTruck: [
    [GOLD, "M3 37V10h31v7h5l6 10v10z"],
    [WHITE, box(8, 18, 20, 10)],
    [RED, "M7 13h22l2 7H5z"],
    [SKY, "M34 21h4l4 7h-8z"],
    [STEEL, disc(13, 38, 5) + disc(35, 38, 5)],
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
  mountain: [
    [GOLD, disc(38, 11, 6)],
    [VIOLET, "M24 42l11-20 11 20z"],
    [BLUE, "M2 42 20 7l18 35z"],
    [WHITE, "M20 7l8 15-5-2-3 5-3-5-5 2z"],
  ],
  pizza: [
    [GOLD, "M8 13h32L24 45z"],
    [WOOD, "M5 10q19-11 38 0l-3 6q-16-8-32 0z"],
    [RED, disc(19, 20, 3) + disc(29, 22, 2.5) + disc(23, 31, 2.5)],
  ],
  megaphone: [
    [STEEL, "M11 29l4 13h6l-3-13z"],
    [GOLD, "M15 18 36 7v33L15 30z"],
    [RED, "M15 18H8q-8 6 0 12h7z"],
    [LINE, "M41 15l4-3M41 24h5M41 32l4 3"],
  ],
  phone: [
    [VIOLET, "M16 3h16q4 0 4 4v34q0 4-4 4H16q-4 0-4-4V7q0-4 4-4z"],
    [SKY, box(16, 9, 16, 27)],
    [LINE, "M22 40h4M20 29v-3M24 29v-7M28 29V18"],
  ],
  bulb: [
    [GOLD, "M18 35c0-7-8-8-8-18a14 14 0 0 1 28 0c0 10-8 11-8 18z"],
    [STEEL, "M18 35h12v7l-4 3h-4l-4-3z"],
    [LINE, "M26 11l-6 9h8l-5 9"],
  ],
  flame: [
    [RED, "M22 3q13 7 13 19l4-4q8 26-15 27Q4 44 10 22l5 4q-2-12 7-23z"],
    [GOLD, "M24 24q16 20 0 21-14-1 0-21z"],
  ],
  tooth: [
    [WHITE, "M24 8C42-2 44 17 37 26c0 24-9 22-10 8q-3-5-6 0c-1 14-10 16-10-8C4 17 6-2 24 8z"],
    [LINE, `M20 22q4-4 8 0${dot(18, 15)}${dot(30, 15)}`],
  ],
  key: [
    [GOLD, "M23 19l21 20v5h-7v-5h-5v-5h-5l-9-10z"],
    [GOLD, disc(15, 15, 11)],
    [WHITE, disc(13, 13, 3.5)],
  ],
  window: [
    [WOOD, box(6, 4, 36, 40)],
    [SKY, box(11, 9, 26, 30)],
    [WHITE, "M24 12l2 8 8-3-5 7 5 7-8-2-4 8-1-9-8-2 7-4-3-7z"],
  ],
  house: [
    [CREAM, box(10, 26, 28, 18)],
    [RED, "M4 28l20-17 20 17z"],
    [WOOD, box(20, 33, 8, 11)],
    [BLUE, "M10 4q6 9 0 9t0-9zM37 3q6 9 0 9t0-9z"],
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
  tent: [
    [GOLD, disc(39, 11, 5)],
    [GREEN, "M3 42 24 9l21 33z"],
    [CREAM, "M15 42l9-19 9 19z"],
    [LINE, "M21 4l3 5 3-5"],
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
    [LINE, "M30 28l4-3v12"],
  ],
  jar: [
    [SKY, "M15 10h18q8 5 8 12v18q0 5-5 5H12q-5 0-5-5V22q0-7 8-12z"],
    [RED, box(13, 4, 22, 6)],
  ],
} satisfies Record<string, Sketch>;
