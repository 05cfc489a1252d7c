/** The outer track winds through four streets of ten plots, then returns up the left edge. */
export const SQUARES = 40;
export const CITY = { width: 960, height: 512 };
export const PLOT = { width: 88, height: 104 };
export const STREET_HEIGHT = 128;
export const ROAD_Y = 116;
export const RETURN_X = 11;

const PLOTS_PER_STREET = 10;
const FIRST_PLOT_X = 50;

export interface Point {
  x: number;
  y: number;
}

/** A square's street, and the top left corner of its plot. */
export function placeOf(square: number): Point & { street: number } {
  const street = Math.floor(square / PLOTS_PER_STREET);
  const along = square % PLOTS_PER_STREET;
  const column = street % 2 === 0 ? along : PLOTS_PER_STREET - 1 - along;
  return { street, x: FIRST_PLOT_X + column * PLOT.width, y: street * STREET_HEIGHT };
}

export function roadside(square: number): Point {
  const { x, y } = placeOf(square);
  return { x: x + PLOT.width / 2, y: y + ROAD_Y + 1 };
}

/** The corners that a pawn turns on its way to a square from the one before. */
export function bendsBefore(square: number): Point[] {
  if (square % PLOTS_PER_STREET !== 0) return [];
  const x = [RETURN_X, CITY.width - RETURN_X, 3 * RETURN_X + 3][square / PLOTS_PER_STREET];
  const ends = [roadside((square + SQUARES - 1) % SQUARES), roadside(square)];
  return ends.map(({ y }) => ({ x: x ?? CITY.width - RETURN_X, y }));
}

export const percent = (part: number, whole: number) => `${(100 * part) / whole}%`;

/** The type size at which a figure still fits the width of a plot. */
export const fitted = (text: string, largest: number) => Math.min(largest, 136 / text.length);
