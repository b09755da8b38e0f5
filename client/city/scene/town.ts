import type { city } from "../../generated/protocol";
import {
  type Cell,
  centreOf,
  type Ground,
  nature,
  type Placed,
  type Relief,
  reliefOf,
  type Surface,
  streetsGround,
} from "../../map";
import { houseLook, lookOf } from "./looks";
import { cellAt, cellsOf, indexOf, jointsOf, middleOf } from "./tiles";

/** What stands on each tile that has a building, by the tile's index. */
export type Sites = ReadonlyMap<number, city.BuildingType | undefined>;

/** Lays a flat sprite behind the figures that walk over it. */
const UNDERFOOT = -1;
const FLICKER_MS = 130;

export function sitesOf(
  rules: city.Rules,
  map: city.MapView,
  buildings: readonly city.BuildingView[],
): Sites {
  return new Map(
    buildings.flatMap(({ type, footprint }) =>
      cellsOf(footprint).map((cell) => [indexOf(map, cell), rules.buildings[type]] as const),
    ),
  );
}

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
  const signpost = { name: "building/signpost", x: map.entry.x + 0.9, y: map.entry.y + 0.1 };
  return [...wilds, signpost];
}

/** Bridges, gardens, aqueducts, walls and ruins. */
export function piecesOf(map: city.MapView, sites: Sites, colour: string): Placed[] {
  const isRampart = (cell: Cell) =>
    map.cover[indexOf(map, cell)] === "wall" || sites.get(indexOf(map, cell))?.form === "gate";
  const holdsWater = (cell: Cell) =>
    map.cover[indexOf(map, cell)] === "aqueduct" ||
    sites.get(indexOf(map, cell))?.waterwork === "reservoir";

  function pieceOn(index: number): Placed | undefined {
    const cell = cellAt(map, index);
    const at = centreOf(cell);
    if (map.way[index] === "bridge") {
      return {
        ...at,
        name: "building/low_bridge",
        frame: bridgeFrame(map, cell),
        nearer: UNDERFOOT,
      };
    }
    switch (map.cover[index]) {
      case "garden":
        return { ...at, name: "building/garden" };
      case "aqueduct":
        return { ...at, name: "building/aqueduct", frame: jointsOf(cell, holdsWater) };
      case "wall":
        return { ...at, name: "building/wall", frame: jointsOf(cell, isRampart), colour };
      case "rubble":
      case "fire":
        return { ...at, name: "building/rubble", nearer: UNDERFOOT };
      default:
        return undefined;
    }
  }
  return map.cover.flatMap((cover, index) =>
    cover === "none" && map.way[index] !== "bridge" ? [] : (pieceOn(index) ?? []),
  );
}

/** 1 where the bridge runs along x. With no road to go by, it runs toward the land. */
function bridgeFrame(map: city.MapView, { x, y }: Cell): number {
  const leadsOn = (cell: Cell): number => {
    const index = indexOf(map, cell);
    if (index < 0 || map.way[index] !== "none") {
      return index < 0 ? 0 : 3;
    }
    return map.terrain[index] === "water" ? 0 : 1;
  };
  const alongX = leadsOn({ x: x - 1, y }) + leadsOn({ x: x + 1, y });
  return alongX > leadsOn({ x, y: y - 1 }) + leadsOn({ x, y: y + 1 }) ? 1 : 0;
}

export function buildingSprite(
  rules: city.Rules,
  map: city.MapView,
  building: city.BuildingView,
  colour: string,
): Placed | undefined {
  const { footprint, level } = building;
  const type = rules.buildings[building.type];
  const look = type && lookOf(rules, type);
  if (!type || !look) {
    return undefined;
  }
  const at = middleOf(footprint);
  if (level !== null) {
    return { ...at, ...houseLook(rules, level, footprint.width) };
  }
  if (type.produces !== null) {
    return { ...at, ...look, frame: building.ripeness };
  }
  if (type.waterwork === "reservoir") {
    return { ...at, ...look, frame: building.has_water ? 1 : 0 };
  }
  if (type.form === "gate") {
    const row = cellsOf({ ...footprint, x: footprint.x - 1, width: footprint.width + 2 });
    const wallAlongX = row.some((cell) => map.cover[indexOf(map, cell)] === "wall");
    return {
      ...at,
      ...look,
      colour,
      frame: wallAlongX ? 0 : 1,
      scale: footprint.width / type.width,
    };
  }
  return { ...at, ...look, colour };
}

export function burningCells(map: city.MapView): Cell[] {
  return map.cover.flatMap((cover, index) => (cover === "fire" ? cellAt(map, index) : []));
}

export function flamesOn(cells: readonly Cell[], now: number): Placed[] {
  return cells.map((cell) => ({
    ...centreOf(cell),
    name: "building/fire",
    frame: Math.floor(now / FLICKER_MS) + cell.x + 2 * cell.y,
  }));
}
