import type { city } from "../../generated/protocol";
import {
  type Ground,
  nature,
  type Placed,
  type Relief,
  reliefOf,
  type Surface,
  scatter,
  streetsGround,
} from "../../map";
import type { Sites } from "./sites";
import { cellAt, indexOf } from "./tiles";

const SLOPES_TO_A_BOULDER = 2;
const BOULDER_SCALE = 0.6;

export function hillsOf(map: city.MapView): Relief {
  return reliefOf({
    width: map.width,
    height: map.height,
    level: (cell) => map.elevation[indexOf(map, cell)] ?? 0,
    slopes: (cell) => ["slope", "ramp"].includes(map.terrain[indexOf(map, cell)] ?? ""),
  });
}

export function groundOf(map: city.MapView, sites: Sites, relief: Relief): Ground {
  function surface(x: number, y: number): Surface {
    const index = y * map.width + x;
    const terrain = map.terrain[index];
    const way = map.way[index];
    const cover = map.cover[index];
    if (terrain === "water" || terrain === "rock") {
      return terrain;
    }
    if (terrain === "slope") {
      return "cliff";
    }
    if (way === "road" || way === "plaza") {
      return way;
    }
    const site = sites.get(index);
    const trodden = site !== undefined && site.form !== "plot";
    if (trodden || terrain === "ramp" || cover === "rubble" || cover === "fire") {
      return "dirt";
    }
    return map.meadow[index] ? "meadow" : "grass";
  }
  const { width, height, climate } = map;
  return streetsGround({ width, height, climate, surface, relief });
}

export function wildsOf(map: city.MapView): Placed[] {
  const kinds = { trees: "tree", scrub: "shrub", rock: "rock" } as const;
  const wilds = map.terrain.flatMap((terrain, index) =>
    terrain === "trees" || terrain === "scrub" || terrain === "rock"
      ? nature(kinds[terrain], cellAt(map, index), map.climate)
      : [],
  );
  const boulders = map.terrain.flatMap((terrain, index) => {
    const cell = cellAt(map, index);
    const shown = terrain === "slope" && scatter(cell.x, cell.y, 1) % SLOPES_TO_A_BOULDER === 0;
    return shown ? { ...nature("rock", cell, map.climate), scale: BOULDER_SCALE } : [];
  });
  const signpost = { name: "building/signpost", x: map.entry.x + 0.9, y: map.entry.y + 0.1 };
  return [...wilds, ...boulders, signpost];
}
