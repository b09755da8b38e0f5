import type { city } from "../../generated/protocol";
import { cellsOf, jointsOf, middleOf, type Placed } from "../../map";
import { isJointed, spritesOf } from "./looks";
import type { Sites } from "./sites";
import { indexOf } from "./tiles";

const TOWARD_THE_VIEWER = 3;
/** Soldiers on parade stand this far apart, in cells. */
const PACE = 0.6;
const FILES = 4;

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
  if (type?.form === "gate") {
    const row = cellsOf({ ...footprint, x: footprint.x - 1, width: footprint.width + 2 });
    const wallAlongX = row.some((cell) => map.cover[indexOf(map, cell)] === "wall");
    return sprites.map((sprite) => ({ ...sprite, frame: wallAlongX ? 0 : 1 }));
  }
  if (type?.role === "fort_ground") {
    return [...sprites, ...paradeOf(rules, snapshot.buildings, building)];
  }
  return sprites;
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
