import type { siege } from "../../generated/protocol";
import {
  type Cell,
  cellsOf,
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

/** More than the side of any board, with room for a cell just off it. */
const KEY_STRIDE = 1024;

/** A number for a cell, to find it by in a map or a set. */
export function keyOf({ x, y }: Cell): number {
  return y * KEY_STRIDE + x;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function groundOf(rules: siege.Rules, snapshot: siege.Snapshot): Ground {
  const { width, height, climate, keep, works } = snapshot;
  const surfaces = snapshot.ground.map((ground) => SURFACES[ground]);
  const trodden = works.filter(({ kind }) => rules.works[kind]?.form !== "pit");
  for (const { x, y } of [keep, ...trodden.map((work) => work.footprint)].flatMap(cellsOf)) {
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
