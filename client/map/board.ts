import {
  CELL_HEIGHT,
  CELL_WIDTH,
  type Cell,
  clamp,
  fromPlane,
  type Point,
  shortest,
  toPlane,
  wrap,
} from "./geometry";

/** A square board is a diamond on screen; a staggered one is a rectangle, and may wrap. */
export interface BoardShape {
  readonly layout: "square" | "staggered";
  readonly width: number;
  readonly height: number;
  readonly wrapX?: boolean;
  readonly wrapY?: boolean;
}

export const OUTSIDE = -1;

/** Which cells exist, how they are numbered, and where the camera may go. */
export interface Board {
  readonly size: number;
  /** Plane pixels after which each screen axis repeats, or 0. */
  readonly period: Point;
  /** The number of a cell, after wrapping, or OUTSIDE. */
  index(x: number, y: number): number;
  /** The number of a cell, or of the closest one on the board. */
  nearestIndex(x: number, y: number): number;
  cell(index: number): Cell;
  /** How far a point lies inside the board's edge, in cells; negative outside. */
  inset(point: Point): number;
  /** The closest allowed centre, on the plane, for a view that reaches `reach` each way. */
  confine(centre: Point, reach: Point): Point;
}

export function makeBoard(shape: BoardShape): Board {
  return shape.layout === "square" ? squareBoard(shape) : staggeredBoard(shape);
}

/** The copy of `point` that lies closest to `to` on a board that wraps. */
export function nearestCopy(board: Board, point: Point, to: Point): Point {
  const offset = toPlane({ x: point.x - to.x, y: point.y - to.y });
  const step = fromPlane({
    x: shortest(offset.x, board.period.x),
    y: shortest(offset.y, board.period.y),
  });
  return { x: to.x + step.x, y: to.y + step.y };
}

function squareBoard({ width, height }: BoardShape): Board {
  return {
    size: width * height,
    period: { x: 0, y: 0 },
    index: (x, y) => (x >= 0 && y >= 0 && x < width && y < height ? y * width + x : OUTSIDE),
    nearestIndex: (x, y) => clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1),
    cell: (index) => ({ x: index % width, y: Math.floor(index / width) }),
    inset: ({ x, y }) => Math.min(x, y, width - x, height - y),
    confine(centre) {
      const { x, y } = fromPlane(centre);
      return toPlane({ x: clamp(x, 0, width), y: clamp(y, 0, height) });
    },
  };
}

/** Cell (x, y) is in screen column x - y and row x + y; rows are numbered one after another. */
function staggeredBoard({ width, height, wrapX, wrapY }: BoardShape): Board {
  const columns = wrapX ? width : 0;
  const rows = wrapY ? height : 0;
  const extent = { x: (width * CELL_WIDTH) / 2, y: (height * CELL_HEIGHT) / 2 };
  const period = { x: wrapX ? extent.x : 0, y: wrapY ? extent.y : 0 };
  const numberOf = (column: number, row: number) => (row * width + column) >> 1;
  return {
    size: (width * height) / 2,
    period,
    index(x, y) {
      const column = wrap(x - y, columns);
      const row = wrap(x + y, rows);
      const inside = column >= 0 && row >= 0 && column < width && row < height;
      return inside ? numberOf(column, row) : OUTSIDE;
    },
    nearestIndex: (x, y) =>
      numberOf(clamp(wrap(x - y, columns), 0, width - 1), clamp(wrap(x + y, rows), 0, height - 1)),
    cell(index) {
      const row = Math.floor((index * 2) / width);
      const column = ((index * 2) % width) + (row % 2);
      return { x: (row + column) / 2, y: (row - column) / 2 };
    },
    inset({ x, y }) {
      const across = wrapX ? Infinity : Math.min(x - y + 1, width - (x - y));
      const down = wrapY ? Infinity : Math.min(x + y, height + 1 - (x + y));
      return Math.min(across, down) / 2;
    },
    confine: (centre, reach) => ({
      x: wrapX ? wrap(centre.x, period.x) : keepInView(centre.x, reach.x, extent.x),
      y: wrapY ? wrap(centre.y, period.y) : keepInView(centre.y, reach.y, extent.y),
    }),
  };
}

/** Lets the edge come half way to the middle of the view, clear of any panel. */
function keepInView(centre: number, reach: number, extent: number): number {
  const margin = Math.min(reach, extent) / 2;
  return clamp(centre, margin, extent - margin);
}
