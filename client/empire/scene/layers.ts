import type { Rgb } from "../../map/canvas";
import { BACKDROP, type Ground } from "../../map/ground/ground";
import {
  EXPLORED,
  IN_SIGHT,
  isWater,
  packLand,
  packVeil,
  ROAD,
  type Terrain,
  terrainOf,
  type VeilStyle,
} from "./paint/cells";
import { playerColour, shapeOf, terrainsOf, type World } from "./world";

/** Each terrain at a glance, for the minimap and for ground that is not yet painted. */
export const TERRAIN_COLOURS: Readonly<Record<Terrain, Rgb>> = {
  unexplored: BACKDROP,
  grassland: [112, 142, 62],
  plains: [178, 162, 86],
  desert: [226, 200, 140],
  flood_plain: [150, 164, 84],
  tundra: [196, 202, 194],
  hills: [132, 128, 74],
  mountains: [136, 126, 116],
  forest: [66, 100, 48],
  jungle: [52, 108, 62],
  marsh: [84, 114, 88],
  coast: [70, 152, 156],
  sea: [42, 112, 140],
  ocean: [28, 72, 110],
};

const SIGHT_FLAGS = { unexplored: 0, remembered: EXPLORED, visible: EXPLORED | IN_SIGHT };

export function landOf(world: World): Ground {
  const { shape, map } = world.snapshot;
  return {
    worker: "land.worker.js",
    shape: shapeOf(shape),
    cells: Uint32Array.from(terrainsOf(world), (terrain, index) =>
      packLand(terrain, map.rivers[index] ?? 0, map.rich[index] === 1),
    ),
    style: null,
    reach: () => 3,
    isWater: (land) => isWater(terrainOf(land)),
    sketch: (land) => [...TERRAIN_COLOURS[terrainOf(land ?? 0)], 255],
  };
}

export function veilOf(world: World): Ground {
  const { shape, map, players, player: viewer } = world.snapshot;
  const style: VeilStyle = {
    colours: players.map((_, player) => playerColour(world, player)),
    viewer,
  };
  return {
    worker: "veil.worker.js",
    shape: shapeOf(shape),
    cells: Uint32Array.from(map.sight, (sight, index) =>
      packVeil(SIGHT_FLAGS[sight] | (map.road[index] ? ROAD : 0), map.owner[index] ?? undefined),
    ),
    style,
    reach: () => 2,
    sketch: (veil = 0) => [...BACKDROP, darknessOf(veil)],
  };
}

function darknessOf(veil: number): number {
  if (veil & IN_SIGHT) {
    return 0;
  }
  return veil & EXPLORED ? 92 : 255;
}
