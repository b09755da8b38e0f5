// Lines on the ground, for what is too thin to be a field: rivers, roads and borders.
import { between, CELL_HEIGHT, CELL_WIDTH, type Cell, fromPlane, type Point } from "../geometry";
import { CHUNK, type ChunkPlace } from "./ground";

export type Pen = OffscreenCanvasRenderingContext2D;

/** A colour, and a width in cells. */
export type Stroke = readonly [colour: string, width: number];

/** The cells that show in a chunk or lie within `margin` cells of it, not wrapped. */
export function cellsAround({ left, top, scale }: ChunkPlace, margin: number): Cell[] {
  const span = (start: number, half: number) => ({
    first: Math.floor(start / scale / half) - 2 * margin - 1,
    last: Math.ceil((start + CHUNK) / scale / half) + 2 * margin,
  });
  const columns = span(left, CELL_WIDTH / 2);
  const rows = span(top, CELL_HEIGHT / 2);
  const cells: Cell[] = [];
  for (let row = rows.first; row <= rows.last; row++) {
    for (let column = columns.first; column <= columns.last; column++) {
      if ((row + column) % 2 === 0) {
        cells.push(fromPlane({ x: (column * CELL_WIDTH) / 2, y: (row * CELL_HEIGHT) / 2 }));
      }
    }
  }
  return cells;
}

/** Makes a chunk's canvas take cell coordinates, so that a line lies flat on the ground. */
export function layFlat(pen: Pen, { left, top, scale }: ChunkPlace): void {
  const across = (CELL_WIDTH / 2) * scale;
  const down = (CELL_HEIGHT / 2) * scale;
  pen.setTransform(across, down, -across, down, -left, -top);
  pen.lineCap = "round";
  pen.lineJoin = "round";
}

export function strokeAll(pen: Pen, path: Path2D, strokes: readonly Stroke[]): void {
  for (const [colour, width] of strokes) {
    pen.strokeStyle = colour;
    pen.lineWidth = width;
    pen.stroke(path);
  }
}

/**
 * One junction of a network: curves that join the half-way points to its neighbours. Each ends
 * along the straight line to the neighbour, so the junctions meet without a kink.
 */
export function junction(centre: Point, neighbours: readonly Point[]): Point[][] {
  const ends = neighbours.map((neighbour) => between(centre, neighbour, 0.5));
  const [first, ...others] = ends;
  if (!first) {
    return [];
  }
  if (others.length === 0) {
    return [curve(first, centre, centre)];
  }
  const away = (end: Point) => Math.hypot(end.x - first.x, end.y - first.y);
  const opposite = others.reduce((best, end) => (away(end) > away(best) ? end : best));
  const trunk = curve(first, centre, opposite);
  const fork = trunk[CURVE_STEPS / 2] ?? centre;
  const branches = others.filter((end) => end !== opposite);
  return [trunk, ...branches.map((end) => curve(end, between(end, centre, 0.5), fork))];
}

export function pathThrough(lines: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const line of lines) {
    for (const [index, { x, y }] of line.entries()) {
      if (index === 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
  }
  return path;
}

const CURVE_STEPS = 10;

/** Points along a quadratic curve. */
export function curve(from: Point, control: Point, to: Point): Point[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
    const share = step / CURVE_STEPS;
    return between(between(from, control, share), between(control, to, share), share);
  });
}
