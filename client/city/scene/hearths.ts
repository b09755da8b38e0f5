// Where the town burns and smokes.
import type { city } from "../../generated/protocol";
import { centreOf, middleOf, type Source } from "../../map";
import { cellAt } from "./tiles";

const PLUME_SCALE = 0.7;

/** The mouth of each sprite's chimney, in cells from the middle of its footprint. */
const CHIMNEYS: Readonly<Record<string, Source>> = {
  "building/baths": { x: 0.3, y: -0.75, lift: 0.7 },
  "building/pottery_workshop": { x: 0.5, y: 0.02, lift: 0.6 },
  "building/weapon_smithy": { x: 0.55, y: -0.1, lift: 0.96 },
};

export function firesOf(map: city.MapView): Source[] {
  return map.cover.flatMap((cover, index) =>
    cover === "fire" ? centreOf(cellAt(map, index)) : [],
  );
}

/** An idle building's hearth is cold. */
export function chimneysOf(rules: city.Rules, buildings: readonly city.BuildingView[]): Source[] {
  const byType = rules.buildings.map(({ key }) => CHIMNEYS[`building/${key}`]);
  return buildings.flatMap(({ type, footprint, troubled }) => {
    const chimney = byType[type];
    if (!chimney || troubled) {
      return [];
    }
    const { x, y } = middleOf(footprint);
    const place = { x: x + chimney.x, y: y + chimney.y };
    return { ...place, lift: chimney.lift, scale: PLUME_SCALE, nearer: 1 };
  });
}
