import type { city } from "../../generated/protocol";
import { type Cell, middleOf, type Placed, type Point, type Relief, scatter } from "../../map";
import { toPlane } from "../../map/geometry";
import type { Atlas } from "../../map/sprites/atlas";

/** No roof hides ground further than this from its building's middle, in cells. */
const LONGEST_SHADOW = 7;

interface Skyline {
  readonly atlas: Atlas;
  readonly relief: Relief;
  readonly buildings: readonly city.BuildingView[];
  spritesOf(building: city.BuildingView): readonly Placed[];
}

/** The north tile of the building that is seen at a point, be it by its roof. */
export function buildingSeenAt(skyline: Skyline, point: Point): Cell | undefined {
  const { atlas, relief, buildings, spritesOf } = skyline;
  const aim = toPlane(point);

  function isSeen(sprite: Placed): boolean {
    const frame = atlas.frame(sprite, scatter(Math.floor(sprite.x), Math.floor(sprite.y)));
    const anchor = toPlane(relief.raised(sprite));
    const { scale = 1 } = sprite;
    const offset = { x: (aim.x - anchor.x) / scale, y: (aim.y - anchor.y) / scale };
    return frame !== undefined && atlas.isSolid(frame, offset);
  }

  const seen = buildings
    .map((building) => ({ building, middle: middleOf(building.footprint) }))
    .filter(({ middle }) => {
      const { x, y } = relief.raised(middle);
      return Math.hypot(x - point.x, y - point.y) <= LONGEST_SHADOW;
    })
    .sort((a, b) => b.middle.x + b.middle.y - a.middle.x - a.middle.y)
    .find(({ building }) => spritesOf(building).some(isSeen));
  return seen && { x: seen.building.footprint.x, y: seen.building.footprint.y };
}
