import type { base, city } from "../../generated/protocol";
import { cellsOf, centreOf, jointsOf, middleOf, type Placed, SOUTH_EAST } from "../../map";
import { isJointed, spritesOf } from "./looks";
import type { Sites } from "./sites";
import { indexOf } from "./tiles";

/** Soldiers on parade stand this far apart, in cells. */
const PACE = 0.6;
const FILES = 4;
/** In cells above the ground. */
export const TOWER_TOP = 1.43;

/** A building among its neighbours, with the men who stand in it. */
export function standingOf(
  rules: city.Rules,
  map: city.MapView,
  sites: Sites,
  building: city.BuildingView,
): Placed[] {
  const { footprint, company } = building;
  const type = rules.buildings[building.type];
  const sprites = spritesOf(rules, building);
  if (type && isJointed(type)) {
    const frame = jointsOf(footprint, (cell) => sites.get(indexOf(map, cell)) === type);
    return sprites.map((sprite) => ({ ...sprite, frame }));
  }
  if (type?.form === "gate" || (type?.crossed && type.role === "none")) {
    return sprites.map((sprite) => ({ ...sprite, frame: passageOf(map, footprint) }));
  }
  if (type?.role === "fort_ground" && company) {
    return [...sprites, ...paradeOf(footprint, company)];
  }
  if (type?.role === "tower" && company) {
    return [...sprites, ...sentriesOf(footprint, company)];
  }
  return sprites;
}

/** One to a cell of the tower's top, from the front. */
function sentriesOf(footprint: base.Rect, { troop, men }: city.Company): Placed[] {
  return cellsOf(footprint)
    .reverse()
    .slice(0, men)
    .map((cell) => ({
      name: `troop/${troop}`,
      facing: SOUTH_EAST,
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

function paradeOf(ground: base.Rect, { troop, men }: city.Company): Placed[] {
  const { x, y } = middleOf(ground);
  const offset = (place: number) => (place - (FILES - 1) / 2) * PACE;
  return Array.from({ length: men }, (_, man) => ({
    name: `troop/${troop}`,
    facing: SOUTH_EAST,
    x: x - offset(Math.floor(man / FILES)),
    y: y + offset(man % FILES),
  }));
}
