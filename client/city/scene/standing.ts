import type { base, city } from "../../generated/protocol";
import { cellsOf, centreOf, jointsOf, middleOf, type Placed } from "../../map";
import { isJointed, spritesOf } from "./looks";
import type { Sites } from "./sites";
import { indexOf } from "./tiles";

const TOWARD_THE_VIEWER = 3;
/** Soldiers on parade stand this far apart, in cells. */
const PACE = 0.6;
const FILES = 4;
/** In cells above the ground. */
export const TOWER_TOP = 1.43;

/** A building among its neighbours, with the men who stand in it. */
export function standingOf(
  rules: city.Rules,
  snapshot: city.Snapshot,
  sites: Sites,
  building: city.BuildingView,
): Placed[] {
  const { map } = snapshot;
  const { footprint } = building;
  const type = rules.buildings[building.type];
  const sprites = spritesOf(rules, building);
  if (type && isJointed(type)) {
    const frame = jointsOf(footprint, (cell) => sites.get(indexOf(map, cell)) === type);
    return sprites.map((sprite) => ({ ...sprite, frame }));
  }
  if (type?.form === "gate" || (type?.crossed && type.role === "none")) {
    return sprites.map((sprite) => ({ ...sprite, frame: passageOf(map, footprint) }));
  }
  if (type?.role === "fort_ground") {
    return [...sprites, ...paradeOf(rules, snapshot.buildings, building)];
  }
  if (type?.role === "tower" && type.quarters) {
    return [...sprites, ...sentriesOf(building, type.quarters.troop)];
  }
  return sprites;
}

/** One to a cell of the tower's top, from the front. */
function sentriesOf({ footprint, men }: city.BuildingView, troop: string): Placed[] {
  return cellsOf(footprint)
    .reverse()
    .slice(0, men)
    .map((cell) => ({
      name: `troop/${troop}`,
      facing: TOWARD_THE_VIEWER,
      ...centreOf(cell),
      lift: TOWER_TOP,
      nearer: footprint.width,
    }));
}

/** 1 where the way through a gate or an arch runs along x: with its road, and across its wall. */
function passageOf(map: city.MapView, { x, y, width, height }: base.Rect): number {
  function openness(...sides: base.Rect[]): number {
    const tiles = sides.flatMap(cellsOf).map((cell) => indexOf(map, cell));
    const roads = tiles.filter((index) => (map.way[index] ?? "none") !== "none");
    return roads.length - tiles.filter((index) => map.cover[index] === "wall").length;
  }
  const alongX = openness({ x: x - 1, y, width: 1, height }, { x: x + width, y, width: 1, height });
  const alongY = openness(
    { x, y: y - 1, width, height: 1 },
    { x, y: y + height, width, height: 1 },
  );
  return alongX >= alongY ? 1 : 0;
}

/** A parade ground is made just after its fort. */
function paradeOf(
  rules: city.Rules,
  buildings: readonly city.BuildingView[],
  ground: city.BuildingView,
): Placed[] {
  const fort = buildings.findLast(
    ({ id, type }) => id < ground.id && rules.buildings[type]?.role === "fort",
  );
  const troop = rules.buildings[fort?.type ?? -1]?.quarters?.troop;
  const { x, y } = middleOf(ground.footprint);
  const offset = (place: number) => (place - (FILES - 1) / 2) * PACE;
  return Array.from({ length: troop ? ground.men : 0 }, (_, man) => ({
    name: `troop/${troop}`,
    facing: TOWARD_THE_VIEWER,
    x: x - offset(Math.floor(man / FILES)),
    y: y + offset(man % FILES),
  }));
}
