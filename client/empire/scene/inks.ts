import type { Rgb } from "../../map/canvas";

export const CREAM = "#fff6e0";
export const GOLD = "#f2cc5c";
export const WARNING = "#ff8f78";
export const DARK = "#1c1610";
export const PLATE = "rgb(24 19 14 / 0.8)";

/** Reads `#rrggbb`, the form that the rules give colours in. */
export function rgbOf(colour: string): Rgb {
  const bits = Number.parseInt(colour.slice(1), 16);
  return [bits >> 16, (bits >> 8) & 0xff, bits & 0xff];
}

/** Dark or light, whichever can be read on a player's colour. */
export function textOn(colour: string): string {
  const [red, green, blue] = rgbOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 150 ? DARK : CREAM;
}
