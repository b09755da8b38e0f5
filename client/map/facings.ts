import type { Point } from "./geometry";

/** A figure faces one of so many ways, counted clockwise from the top of the screen. */
export const FACINGS = 8;

export const EAST = 2;
export const SOUTH_EAST = 3;
export const SOUTH_WEST = 5;

/** The facing that looks from one point to another. */
export function facingOf(from: Point, to: Point): number {
  const eighths = Math.round(Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4));
  return (eighths + SOUTH_EAST + FACINGS) % FACINGS;
}
