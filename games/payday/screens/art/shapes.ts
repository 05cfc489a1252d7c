/** Drawings are 48 units square: flat shapes, painted in order, all with the same ink outline. */
export type Shape = readonly [fill: string, path: string];
export type Sketch = readonly Shape[];

export const LINE = "none";
export const INK = "var(--ink)";
export const WHITE = "#fff";
export const CREAM = "#ffeccb";
export const RED = "#f4574d";
export const PINK = "#ffa9bd";
export const ORANGE = "#ff9a3c";
export const GOLD = "#ffd23f";
export const GREEN = "#4fc47f";
export const MINT = "#b5ecc4";
export const SKY = "#a5dcff";
export const BLUE = "#4a90f0";
export const VIOLET = "#a381f2";
export const WOOD = "#c98a52";
export const STEEL = "#cdd2e4";

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const box = (x: number, y: number, width: number, height: number) =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

export const dot = (x: number, y: number) => disc(x, y, 0.6);
