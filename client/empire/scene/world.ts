import type { empire } from "../../generated/protocol";
import type { BoardShape } from "../../map/board";
import { type Cell, centreOf, type Point } from "../../map/geometry";
import { TERRAINS, type Terrain } from "./paint/cells";

/** A place in the world, by its screen column and row (E-MAP-1). */
export type Tile = Point;

/** What the world map is drawn from. */
export interface World {
  readonly rules: empire.Rules;
  readonly snapshot: empire.Snapshot;
}

export function cellOf({ x, y }: Tile): Cell {
  return { x: (x + y) / 2, y: (y - x) / 2 };
}

export function tileOf({ x, y }: Cell): Tile {
  return { x: x - y, y: x + y };
}

/** The middle of a tile, as the camera and the painter take it. */
export function tilePoint(tile: Tile): Point {
  return centreOf(cellOf(tile));
}

export function shapeOf({ width, height, wrap_x, wrap_y }: empire.MapShape): BoardShape {
  return { layout: "staggered", width, height, wrapX: wrap_x, wrapY: wrap_y };
}

export function playerColour({ rules, snapshot }: World, player: number): string {
  const civilization = snapshot.players[player]?.civilization;
  return rules.civilizations[civilization ?? -1]?.colour ?? "#8a8a8a";
}

function landOfHeight(height: number): Terrain {
  if (height > 2) {
    return "mountains";
  }
  return height === 2 ? "hills" : "plains";
}

/** How each tile looks. A mod's own terrain is drawn as land of its height, or water of its depth. */
export function terrainsOf({ rules, snapshot }: World): Terrain[] {
  const looks = rules.terrains.map(
    ({ key, depth, height }) =>
      TERRAINS.find((terrain) => terrain === key) ??
      (depth === "land" ? landOfHeight(height) : depth),
  );
  return snapshot.map.terrain.map((terrain) => looks[terrain ?? -1] ?? "unexplored");
}
