import type { city } from "../../generated/protocol";
import { type Cell, centreOf, jointsOf, type Placed } from "../../map";
import type { Sites } from "./sites";
import { cellAt, indexOf } from "./tiles";

/** Lays a flat sprite behind the figures that walk over it. */
const UNDERFOOT = -1;

/** One road beside a piece outweighs dry land on both its other sides. */
const WEIGHT_OF_A_WAY = 3;

/** Bridges, gardens, aqueducts, walls, roadblocks and ruins. */
export function piecesOf(map: city.MapView, sites: Sites, colour: string): Placed[] {
  const isRampart = (cell: Cell) => {
    const index = indexOf(map, cell);
    const site = sites.get(index);
    return map.cover[index] === "wall" || site?.form === "gate" || site?.role === "tower";
  };

  function pieceOn(index: number): Placed | undefined {
    const cell = cellAt(map, index);
    const at = centreOf(cell);
    if (isBridge(map, index)) {
      const name = map.way[index] === "bridge" ? "building/low_bridge" : "building/ship_bridge";
      return { ...at, name, frame: wayFrame(map, cell), nearer: UNDERFOOT };
    }
    switch (map.cover[index]) {
      case "garden":
        return { ...at, name: "building/garden" };
      case "aqueduct":
        return aqueductOn(map, sites, cell);
      case "wall":
        return { ...at, name: "building/wall", frame: jointsOf(cell, isRampart), colour };
      case "roadblock":
        return { ...at, name: "building/roadblock", frame: wayFrame(map, cell) };
      case "rubble":
      case "fire":
        return { ...at, name: "building/rubble", nearer: UNDERFOOT };
      default:
        return undefined;
    }
  }
  return map.cover.flatMap((cover, index) =>
    cover === "none" && !isBridge(map, index) ? [] : (pieceOn(index) ?? []),
  );
}

export function isBridge(map: city.MapView, index: number): boolean {
  return map.way[index] === "bridge" || map.way[index] === "ship_bridge";
}

function aqueductOn(map: city.MapView, sites: Sites, cell: Cell): Placed {
  const carriesWater = (neighbour: Cell) =>
    map.cover[indexOf(map, neighbour)] === "aqueduct" ||
    sites.get(indexOf(map, neighbour))?.waterwork === "reservoir";
  const index = indexOf(map, cell);
  const dry = map.wet[index] ? "" : "_dry";
  return map.way[index] === "none"
    ? { ...centreOf(cell), name: `building/aqueduct${dry}`, frame: jointsOf(cell, carriesWater) }
    : { ...centreOf(cell), name: `building/aqueduct_arch${dry}`, frame: 1 - wayFrame(map, cell) };
}

/** 1 where a way runs along x. With no road to go by, a bridge runs toward the land. */
function wayFrame(map: city.MapView, { x, y }: Cell): number {
  const leadsOn = (cell: Cell): number => {
    const index = indexOf(map, cell);
    if (index < 0) {
      return 0;
    }
    if (map.way[index] !== "none") {
      return WEIGHT_OF_A_WAY;
    }
    return map.terrain[index] === "water" ? 0 : 1;
  };
  const alongX = leadsOn({ x: x - 1, y }) + leadsOn({ x: x + 1, y });
  return alongX > leadsOn({ x, y: y - 1 }) + leadsOn({ x, y: y + 1 }) ? 1 : 0;
}
