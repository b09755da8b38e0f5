import type { Board } from "../board";

/** One number for each cell of a board, in its order. */
export type Field = Float32Array;

export function fieldOf(cells: Uint32Array, measure: (cell: number) => number | boolean): Field {
  return new Float32Array(cells).map((_, index) => Number(measure(cells[index] ?? 0)));
}

/** Spreads each value over the cells round it, `passes` cells far. */
export function blur(field: Field, board: Board, passes = 1): Field {
  const along = (values: Field, stepX: number, stepY: number) => {
    const spread = new Float32Array(board.size);
    for (let index = 0; index < board.size; index++) {
      const { x, y } = board.cell(index);
      const before = values[board.nearestIndex(x - stepX, y - stepY)] ?? 0;
      const after = values[board.nearestIndex(x + stepX, y + stepY)] ?? 0;
      spread[index] = (before + 2 * (values[index] ?? 0) + after) / 4;
    }
    return spread;
  };
  let blurred = field;
  for (let pass = 0; pass < passes; pass++) {
    blurred = along(along(blurred, 1, 0), 0, 1);
  }
  return blurred;
}

/**
 * Turns 0 for land and 1 for water into a field whose half-way line is a rounded shore. A blur
 * alone would dry up a pond and drown an islet, so each cell is held to its own side of that line.
 */
export function shoreField(water: Field, board: Board, highestLand: number): Field {
  const lowestWater = 1.02 - highestLand;
  return blur(water, board).map((value, index) =>
    water[index] ? Math.max(value, lowestWater) : Math.min(value, highestLand),
  );
}
