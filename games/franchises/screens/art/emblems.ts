/** An emblem is 32 units square: paths painted in order, each with an inked edge. */
export type Strokes = Record<string, string>[];

const ring = (x: number, y: number, r: number) =>
  `M${x} ${y - r}a${r} ${r} 0 0 0 0 ${2 * r} ${r} ${r} 0 0 0 0 ${-2 * r}z`;
const spot = (x: number, y: number) => ring(x, y, 0.5);

export const PAINTS: Record<string, string> = {
  line: "none",
  ink: "#3d2a5c",
  white: "#fff",
  crust: "#eba352",
  wood: "#b9743f",
  red: "#f2503f",
  pink: "#ff9fc2",
  gold: "#ffc933",
  green: "#46c275",
  sky: "#a9e0ff",
  blue: "#3d8bf2",
  violet: "#a07cf5",
  steel: "#cfd3e6",
};

export const EMBLEMS: Record<string, Strokes> = {
  bakery: [
    {
      wood: "M2 23c-1-5 1-9 5-11l5 7c-3 2-4 6-7 6q-2.5 0-3-2zm28 0c1-5-1-9-5-11l-5 7c3 2 4 6 7 6q2.5 0 3-2z",
    },
    { crust: "M5 14q2-6 8-6l2 11-5 2q-4-2-5-7zm22 0q-2-6-8-6l-2 11 5 2q4-2 5-7z" },
    { gold: "M10.5 8q5.5-4 11 0L19 19q-3 1.5-6 0z" },
  ],
  bikes: [
    { sky: ring(7.5, 21, 6) + ring(24.5, 21, 6) },
    { red: "M12.5 12h9.5l-6 9z" },
    { line: "M16 21H7.5l5-9-1-3m-2 0h5m10 12L20.5 6h4.5" },
  ],
  books: [
    { red: "M1.5 9h29v18h-29z" },
    { white: "M16 9C13 5 8 5 4.5 5.5v17C8 22 13 22 16 26c3-4 8-4 11.5-3.5v-17C24 5 19 5 16 9z" },
    { line: "M16 9v17M8 11l5 1m-5 4 5 1m6-5 5-1m-5 6 5-1" },
  ],
  cafe: [
    { line: "M23 15h2.5a3.5 3.5 0 0 1 0 8H21M10 9c-2-2 2-4 0-6m7 6c-2-2 2-4 0-6" },
    { wood: "M4 12.5h19V19a8 8 0 0 1-8 8h-3a8 8 0 0 1-8-8z" },
    { white: "M2 26.5h24q-1 3.5-5 3.5H7q-4 0-5-3.5z" },
  ],
  candy: [
    { gold: "M12 18 1.5 19q2 7 8 10zm8-4 10.5-1q-2-7-8-10z" },
    { pink: ring(16, 16, 8.5) },
    { red: "M10 10q8 2 8 14l4-2q0-11-7-14.5z" },
  ],
  cinema: [
    { ink: "M4 14h24v15H4z" },
    { white: "M2.5 8.5l23-6.5L27 7.5 4 14z" },
    { ink: "M8 7l3.5-1 3 5-3.5 1zm9-2.5 3.5-1 3 5-3.5 1z" },
    { gold: "M12.5 16.5l9 5-9 5z" },
  ],
  florist: [
    { green: "M16 30c-6 0-10-3-11-9 6 0 10 3 11 9 1-6 5-9 11-9-1 6-5 9-11 9z" },
    { line: "M16 18v12" },
    { red: "M8 3.5 12.5 7 16 2l3.5 5L24 3.5V11a8 8 0 0 1-16 0z" },
  ],
  games: [
    { violet: "M9 8h14c5 0 7.5 8 7.5 14 0 4-4 5-6 2l-3-3h-11l-3 3c-2 3-6 2-6-2C1.5 16 4 8 9 8z" },
    { line: "M9.5 11.5v6m-3-3h6" },
    { gold: ring(20, 16, 1.9) + ring(24, 13, 1.9) },
  ],
  garage: [
    { red: "M1.5 23v-5q0-2 4-3L9 7h12l4 8q5.5 1 5.5 4v4z" },
    { sky: "M11 10h8.5l2.5 5H9z" },
    { steel: ring(9, 23.5, 3.8) + ring(23, 23.5, 3.8) },
  ],
  gym: [
    { steel: "M8 14h16v4H8z" },
    { ink: "M1.5 11h5v10h-5zm24 0h5v10h-5z" },
    { blue: "M5.5 6.5h6v19h-6zm15 0h6v19h-6z" },
  ],
  hair: [
    { steel: "M11 21 24 2c2 6-3 13-10 21z" },
    { steel: "M21 21 8 2c-2 6 3 13 10 21z" },
    { pink: ring(9.5, 25, 5.2) + ring(22.5, 25, 5.2) },
    { white: ring(9.5, 25, 2) + ring(22.5, 25, 2) },
  ],
  hotel: [
    { white: "M6 13h5q3 0 3 3v3H6z" },
    { blue: "M14 13h11q5 0 5 5v3H6v-2h8z" },
    { wood: "M2 8h4v13h24v7h-4v-3H6v3H2z" },
    { line: "M17 3.5h5l-5 6h5" },
  ],
  ices: [
    { crust: "M9 16h14l-7 15z" },
    { green: ring(11.5, 13, 5) },
    { gold: ring(20.5, 13, 5) },
    { pink: ring(16, 7, 5.5) },
  ],
  music: [
    { line: "M12 24V8m16 13V5" },
    { violet: `M12 6l16-3.5v6L12 12z${ring(7.5, 25, 4.5)}${ring(23.5, 22, 4.5)}` },
  ],
  pets: [
    { wood: "M16 15c5 0 6 5 8.5 8s-1 7-4 6q-4.5-1.5-9 0c-3 1-6.5-3-4-6S11 15 16 15z" },
    { wood: ring(5, 15, 3.3) + ring(11.5, 7.5, 3.8) + ring(20.5, 7.5, 3.8) + ring(27, 15, 3.3) },
  ],
  pizza: [
    { gold: "M5 8h22L16 30.5z" },
    { crust: "M3 6q13-8 26 0l-2 4q-11-6-22 0z" },
    { red: ring(12.5, 12.5, 2.2) + ring(19.5, 14, 2.2) + ring(15.5, 20.5, 2.2) },
  ],
  shoes: [
    { blue: "M2 23V9q5 4 10-2 3 7 9 9t9 7z" },
    { white: "M1.5 22.5h29V25q0 2-2 2h-25q-2 0-2-2zM22 22.5q0-4 2-5.5 5 1.5 6 5.5z" },
    { line: "m14.5 11.5-3 2.5m6.5.5-3 2.5" },
  ],
  sushi: [
    { white: "M4 17h24v6q0 4-4 4H8q-4 0-4-4z" },
    { red: "M1.5 18C3 6 29 6 30.5 18q-14.5-2-29 0z" },
    { ink: "M13 8.5h6V27h-6z" },
    { line: "m8 12 2 4m12-5 2 5" },
  ],
  tea: [
    { line: "M25 14c7-1 7 10-1 10" },
    { green: "M9 24C3 22 5 16 1.5 12 6 11 6 16 9 17z" },
    { green: "M11 28C3 20 8 10 16.5 10S30 20 22 28z" },
    { white: `M11.5 11q5-6 10 0z${ring(16.5, 5.5, 1.8)}${ring(16.5, 19.5, 3)}` },
  ],
  toys: [
    { wood: ring(7, 8, 4.8) + ring(25, 8, 4.8) },
    { crust: ring(16, 17.5, 11.5) },
    { white: ring(16, 22, 4.8) },
    { ink: spot(11, 15) + spot(21, 15) + ring(16, 20.8, 1.1) },
  ],

  // The three services, in board order.
  water: [
    { blue: "M16 2c4 7 10 12 10 18a10 10 0 0 1-20 0c0-6 6-11 10-18z" },
    { line: "M11 20q0 5 5 5" },
  ],
  power: [{ gold: "M19 1.5 5.5 18H14l-2 12.5L26.5 13H17z" }],
  post: [{ gold: "M2 7h28v19H2z" }, { line: "m2 7 14 11L30 7" }],

  // The money track.
  salary: [
    { green: "M1.5 8h29v17h-29z" },
    { white: ring(16, 16.5, 5) },
    { ink: spot(6, 16.5) + spot(26, 16.5) },
  ],
  chance: [{ gold: "m16 2 4.5 9 9.5 1.5-7 7 1.7 10L16 24.8l-8.7 4.7L9 19.5l-7-7L11.5 11z" }],
  expense: [
    { white: "M6 2.5h20v27l-4-3-3 3-3-3-3 3-3-3-4 3z" },
    { line: "M11 9h10m-10 5.5h10M11 20h5" },
  ],
  bank: [
    { white: "M5 12h4v14H5zm9 0h4v14h-4zm9 0h4v14h-4z" },
    { gold: "M2 12 16 2.5 30 12zm0 13.5h28v4H2z" },
  ],
  crown: [{ gold: "M5 26 2 8l8 7 6-11 6 11 8-7-3 18z" }],
};
