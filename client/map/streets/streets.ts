import type { Rgb } from "../canvas";
import { type Cell, jitter, scatter } from "../geometry";
import { BACKDROP, type Ground } from "../ground/ground";
import type { Relief } from "../relief";
import type { Placed } from "../sprites/placed";
import { type Climate, elevationOf, OUTSKIRTS, packCell, type Surface, surfaceOf } from "./surface";

export interface Streets {
  readonly width: number;
  readonly height: number;
  readonly climate: Climate;
  /** Give "dirt" under a building, and "rock" under rocks. */
  surface(x: number, y: number): Surface;
  readonly relief?: Relief;
}

const SKETCH: Readonly<Record<Surface, Rgb>> = {
  grass: [116, 140, 60],
  meadow: [146, 152, 62],
  dirt: [164, 138, 94],
  sand: [220, 200, 150],
  rock: [134, 124, 106],
  cliff: [120, 108, 88],
  water: [40, 108, 132],
  road: [160, 150, 130],
  plaza: [196, 184, 160],
};

type Wild = "tree" | "shrub" | "rock";

/** The sprites of each climate. A name that is listed more often is commoner. */
const WILDS: Readonly<Record<Climate, Record<Wild, readonly string[]>>> = {
  central: { tree: ["nature/tree"], shrub: ["nature/shrub"], rock: ["nature/rock"] },
  northern: {
    tree: ["nature/fir", "nature/fir", "nature/fir", "nature/tree"],
    shrub: ["nature/shrub"],
    rock: ["nature/granite"],
  },
  desert: { tree: ["nature/palm"], shrub: ["nature/thorn"], rock: ["nature/sandstone"] },
};

// Most surfaces blend only into the next cell. Water is blurred further, and slopes shift their neighbours.
const PLAIN_REACH = 1.1;
const BLURRED_REACH = 5;

/** The ground of a city or a siege. Only the parts that differ from the last are repainted. */
export function streetsGround(streets: Streets): Ground {
  const { width, height, climate, relief } = streets;
  const cells = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      cells[y * width + x] = packCell(streets.surface(x, y), relief?.corner(x, y) ?? 0);
    }
  }
  const sketch = climate === "desert" ? { ...SKETCH, grass: SKETCH.sand } : SKETCH;
  return {
    worker: "streets.worker.js",
    shape: { layout: "square", width, height },
    cells,
    style: climate,
    relief,
    reach({ x, y }, before, after) {
      if (x === 0 || y === 0 || x === width - 1 || y === height - 1) {
        return OUTSKIRTS;
      }
      const wet = surfaceOf(before) === "water" || surfaceOf(after) === "water";
      return wet || elevationOf(before) !== elevationOf(after) ? BLURRED_REACH : PLAIN_REACH;
    },
    isWater: (cell) => surfaceOf(cell) === "water",
    sketch: (cell) => [...(cell === undefined ? BACKDROP : sketch[surfaceOf(cell)]), 255],
  };
}

/** What grows or lies on a cell, nudged off the grid so that a wood is not an orchard. */
export function nature(kind: Wild, { x, y }: Cell, climate: Climate): Placed {
  const names = WILDS[climate][kind];
  return {
    name: names[scatter(x, y, 3) % names.length] ?? "",
    frame: scatter(x, y),
    x: x + 0.5 + jitter(x, y, 1) * 0.5,
    y: y + 0.5 + jitter(x, y, 2) * 0.5,
  };
}
