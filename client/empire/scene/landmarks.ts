import type { Board } from "../../map/board";
import { type Cell, centreOf, jitter, scatter } from "../../map/geometry";
import type { Placed } from "../../map/sprites/placed";
import { SIDES, type Terrain } from "./paint/cells";
import { RELIEF } from "./paint/terrains";
import { cellOf, terrainsOf, type World } from "./world";

const SITES = ["fortress", "camp", "hut"] as const;
const RAISED: Partial<Record<Terrain, number>> = { hills: 0.12, mountains: 0.05 };
/** The steps that a ridge spans, in the order of its frames. The frames come round twice. */
const RIDGES: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: -1 },
];
const RIVER_SETBACK = 0.1;
const RIVERSIDE_SCALE = 0.8;

/** Everything that stands on the land itself: relief, woods, works, camps and resources. */
export function landmarksOf(world: World, board: Board): Placed[] {
  const { map, cities } = world.snapshot;
  const settled = new Set(cities.map(({ at }) => cellOf(at)).map(({ x, y }) => board.index(x, y)));
  const placed: Placed[] = [];
  const terrains = terrainsOf(world);
  const isPeak = (index: number) => terrains[index] === "mountains" && !map.rivers[index];
  for (const [index, terrain] of terrains.entries()) {
    const cell = board.cell(index);
    const { x, y } = centreOf(cell);
    const lift = RAISED[terrain];
    if (RELIEF.includes(terrain) && (!settled.has(index) || terrain === "hills")) {
      placed.push(reliefOn(cell, terrain, map.rivers[index] ?? 0));
    }
    if (isPeak(index)) {
      placed.push(...ridgesFrom(cell, (beyond) => isPeak(board.index(beyond.x, beyond.y))));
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

/** Joins a mountain to its neighbours, so that they are a range. No ridge crosses a river. */
function ridgesFrom(cell: Cell, isPeak: (cell: Cell) => boolean): Placed[] {
  const { x, y } = centreOf(cell);
  const turn = scatter(cell.x, cell.y) % 2;
  return RIDGES.flatMap((step, frame) =>
    isPeak({ x: cell.x + step.x, y: cell.y + step.y })
      ? {
          name: "world/ridge",
          frame: frame + turn * RIDGES.length,
          x: x + step.x / 2,
          y: y + step.y / 2,
        }
      : [],
  );
}
