import type { Board } from "../../map/board";
import { type Cell, centreOf, jitter } from "../../map/geometry";
import type { Placed } from "../../map/sprites/placed";
import { SIDES, type Terrain } from "./paint/cells";
import { cellOf, terrainsOf, type World } from "./world";

const RELIEF: readonly Terrain[] = ["mountains", "hills", "forest", "jungle", "marsh"];
const SITES = ["fortress", "camp", "hut"] as const;
const RAISED: Partial<Record<Terrain, number>> = { hills: 0.12, mountains: 0.05 };
const RIVER_SETBACK = 0.1;
const RIVERSIDE_SCALE = 0.8;

/** Everything that stands on the land itself: relief, woods, works, camps and resources. */
export function landmarksOf(world: World, board: Board): Placed[] {
  const { map, cities } = world.snapshot;
  const settled = new Set(cities.map(({ at }) => cellOf(at)).map(({ x, y }) => board.index(x, y)));
  const placed: Placed[] = [];
  for (const [index, terrain] of terrainsOf(world).entries()) {
    const cell = board.cell(index);
    const { x, y } = centreOf(cell);
    const lift = RAISED[terrain];
    if (RELIEF.includes(terrain) && (!settled.has(index) || terrain === "hills")) {
      placed.push(reliefOn(cell, terrain, map.rivers[index] ?? 0));
    }
    if (map.use[index] === "irrigation" && !settled.has(index)) {
      placed.push({ name: "world/irrigation", x, y, nearer: -2 });
    }
    if (map.use[index] === "mine" && !settled.has(index)) {
      placed.push({ name: "world/mine", x: x + 0.22, y: y - 0.08, lift, nearer: 0.4, scale: 0.75 });
    }
    for (const site of SITES.filter((each) => map[each][index] && !settled.has(index))) {
      placed.push({ name: `world/${site}`, x, y, lift, nearer: 1.1 });
    }
    const resource = world.rules.resources[map.resource[index] ?? -1];
    if (resource && !settled.has(index)) {
      // Far enough forward that the woods on the next row do not hide it.
      placed.push({ name: `resource/${resource.key}`, x, y: y + 0.1, lift, nearer: 1.2 });
    }
  }
  return placed;
}

/** Nudged off the grid, so that a range is not a row, and back from the banks of any river. */
function reliefOn(cell: Cell, terrain: Terrain, rivers: number): Placed {
  let { x, y } = centreOf(cell);
  for (const bank of SIDES.filter((_, side) => rivers & (1 << side))) {
    x -= bank.x * RIVER_SETBACK;
    y -= bank.y * RIVER_SETBACK;
  }
  return {
    name: `world/${terrain}`,
    x: x + jitter(cell.x, cell.y, 1) * 0.14,
    y: y + jitter(cell.x, cell.y, 2) * 0.14,
    scale: rivers === 0 ? 1 : RIVERSIDE_SCALE,
  };
}
