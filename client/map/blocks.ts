import type { Cell, Point } from "./geometry";

/** A rectangle of cells, by its top cell. */
export interface Block extends Cell {
  readonly width: number;
  readonly height: number;
}

/** In the order of the bits of a wall's or an aqueduct's frame. */
export const SIDES: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function cellsOf({ x, y, width, height }: Block): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
}

export function covers({ x, y, width, height }: Block, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
}

export function middleOf({ x, y, width, height }: Block): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The block that has two cells at opposite corners. */
export function spanning(a: Cell, b: Cell): Block {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  };
}

/** The top cell of a block that the player holds by its middle. */
export function cornerAround(middle: Cell, width: number, height: number): Cell {
  return { x: middle.x - Math.floor((width - 1) / 2), y: middle.y - Math.floor((height - 1) / 2) };
}

/** The frame of a piece that reaches toward the neighbours that it `joins`. */
export function jointsOf(cell: Cell, joins: (neighbour: Cell) => boolean): number {
  return SIDES.reduce(
    (mask, side, bit) => mask + (joins({ x: cell.x + side.x, y: cell.y + side.y }) ? 2 ** bit : 0),
    0,
  );
}
