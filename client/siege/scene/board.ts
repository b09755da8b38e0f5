import type { base, siege } from "../../generated/protocol";
import {
  type Cell,
  type Ground,
  nature,
  type Placed,
  type Point,
  type Surface,
  streetsGround,
} from "../../map";

/** The CSS colour of each side. */
export type Colours = Readonly<Record<siege.Side, string>>;

const SURFACES: Readonly<Record<siege.Ground, Surface>> = {
  open: "grass",
  meadow: "meadow",
  road: "road",
  trees: "grass",
  water: "water",
  rock: "rock",
};

export function cellsOf({ x, y, width, height }: base.Rect): Cell[] {
  return Array.from({ length: width * height }, (_, index) => ({
    x: x + (index % width),
    y: y + Math.floor(index / width),
  }));
}

export function middleOf({ x, y, width, height }: base.Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function covers(block: base.Rect, { x, y }: Cell): boolean {
  return x >= block.x && x < block.x + block.width && y >= block.y && y < block.y + block.height;
}

export function groundOf(snapshot: siege.Snapshot): Ground {
  const { width, height, climate, keep, works } = snapshot;
  const surfaces = snapshot.ground.map((ground) => SURFACES[ground]);
  for (const { x, y } of [keep, ...works.map((work) => work.footprint)].flatMap(cellsOf)) {
    if (surfaces[y * width + x] !== "road") {
      surfaces[y * width + x] = "dirt";
    }
  }
  return streetsGround({
    width,
    height,
    climate,
    surface: (x, y) => surfaces[y * width + x] ?? "grass",
  });
}

/** The trees and rocks. */
export function wildsOf({ ground, width, climate }: siege.Snapshot): Placed[] {
  return ground.flatMap((kind, index) => {
    const cell = { x: index % width, y: Math.floor(index / width) };
    if (kind === "trees") {
      return [nature("tree", cell, climate)];
    }
    return kind === "rock" ? [nature("rock", cell, climate)] : [];
  });
}
