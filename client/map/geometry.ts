// Two spaces are used throughout. In *cell* space, cell (x, y) covers x..x+1 by y..y+1, with +x
// running down to the right of the screen and +y down to the left. The *plane* is the same ground
// in the pixels of the art at full size.

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point with whole coordinates, naming the cell whose top corner it is. */
export type Cell = Point;

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const CELL_WIDTH = 128;
export const CELL_HEIGHT = 64;
/** Plane pixels in one unit of height. A wall is 0.75 high and a person 0.4. */
export const UNIT_HEIGHT = 78.4;

export function toPlane({ x, y }: Point): Point {
  return { x: ((x - y) * CELL_WIDTH) / 2, y: ((x + y) * CELL_HEIGHT) / 2 };
}

export function fromPlane({ x, y }: Point): Point {
  return { x: y / CELL_HEIGHT + x / CELL_WIDTH, y: y / CELL_HEIGHT - x / CELL_WIDTH };
}

/** The middle of a square footprint, given its top cell. Sprites are anchored there. */
export function centreOf(cell: Cell, size = 1): Point {
  return { x: cell.x + size / 2, y: cell.y + size / 2 };
}

export function sameCell(a: Cell | undefined, b: Cell | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}

/** The part that two boxes share, if any. */
export function overlap(a: Box, b: Box): Box | undefined {
  if (a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom) {
    return undefined;
  }
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** Rises smoothly from 0 at `from` to 1 at `to`. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Brings a value into 0..period. A period of 0 means no wrapping. */
export function wrap(value: number, period: number): number {
  return period === 0 ? value : value - Math.floor(value / period) * period;
}

/** The shortest offset that equals `offset` on an axis with this period. */
export function shortest(offset: number, period: number): number {
  return wrap(offset + period / 2, period) - period / 2;
}

/** A fixed, well-mixed whole number for a place, so that scenery never reshuffles. */
export function scatter(x: number, y: number, salt = 0): number {
  let bits = Math.imul(x, 0x9e3779b1) ^ Math.imul(y, 0x85ebca77) ^ Math.imul(salt + 1, 0xc2b2ae3d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** As `scatter`, but between -0.5 and 0.5. */
export function jitter(x: number, y: number, salt = 0): number {
  return scatter(x, y, salt) / 2 ** 32 - 0.5;
}
