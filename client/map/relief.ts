import { type Cell, clamp, mix, type Point } from "./geometry";

/**
 * So many levels raise a point as far up the screen as one cell is tall. With more than two, a
 * slope that faces away is never so steep as to hide what is behind it.
 */
export const LEVELS_IN_A_CELL = 3;

const HALVINGS = 10;

interface Size {
  readonly width: number;
  readonly height: number;
}

/** The height of the ground, in levels. It runs straight from one corner of a cell to the next. */
export class Relief {
  readonly highest: number;

  /** `corners` has the level of each cell's top corner, row by row. */
  constructor(
    private readonly size: Size,
    private readonly corners: Uint8Array,
  ) {
    this.highest = corners.reduce((most, level) => Math.max(most, level), 0);
  }

  corner(x: number, y: number): number {
    const { width, height } = this.size;
    return this.corners[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)] ?? 0;
  }

  levelAt(point: Point): number {
    if (this.highest === 0) {
      return 0;
    }
    const x = Math.floor(point.x);
    const y = Math.floor(point.y);
    const far = mix(this.corner(x, y), this.corner(x + 1, y), point.x - x);
    const near = mix(this.corner(x, y + 1), this.corner(x + 1, y + 1), point.x - x);
    return mix(far, near, point.y - y);
  }

  /** The point of flat ground that lies at the same place on the screen as this one. */
  raised(point: Point): Point {
    return this.highest === 0 ? point : shifted(point, -this.levelAt(point));
  }

  /** The inverse of `raised`: the ground that is seen where flat ground would show `point`. */
  seenAt(point: Point): Point {
    if (this.levelAt(point) === 0) {
      return point;
    }
    let low = 0;
    let high = this.highest;
    for (let halving = 0; halving < HALVINGS; halving++) {
      const level = (low + high) / 2;
      if (this.levelAt(shifted(point, level)) > level) {
        low = level;
      } else {
        high = level;
      }
    }
    return shifted(point, (low + high) / 2);
  }
}

export const FLAT = new Relief({ width: 1, height: 1 }, new Uint8Array(1));

export interface Contours extends Size {
  level(cell: Cell): number;
  /** A cliff or a ramp, which leans to meet its neighbours. Every other cell lies level. */
  slopes(cell: Cell): boolean;
}

export function reliefOf(contours: Contours): Relief {
  const { width, height, level, slopes } = contours;
  const corners = new Uint8Array(width * height).map((_, index) => {
    const x = index % width;
    const y = Math.floor(index / width);
    const columns = [Math.max(x - 1, 0), x];
    const around = [Math.max(y - 1, 0), y].flatMap((y) => columns.map((x) => ({ x, y })));
    const flat = around.filter((cell) => !slopes(cell));
    return flat.length > 0 ? Math.max(...flat.map(level)) : Math.min(...around.map(level));
  });
  return new Relief({ width, height }, corners);
}

function shifted({ x, y }: Point, levels: number): Point {
  return { x: x + levels / LEVELS_IN_A_CELL, y: y + levels / LEVELS_IN_A_CELL };
}
