import type { city } from "../../generated/protocol";
import type { Rgb } from "../../map/canvas";

// The town as a plan: on the minimap, and under flattened buildings.

const GROUPS: Readonly<Record<string, Rgb>> = {
  housing: [204, 92, 58],
  water: [96, 190, 240],
  food: [236, 200, 84],
  industry: [132, 92, 66],
  trade: [176, 124, 70],
  temples: [250, 246, 236],
  entertainment: [206, 120, 200],
  beauty: [120, 196, 110],
  military: [130, 34, 40],
};
const CIVIC: Rgb = [150, 160, 214];
const MASONRY: Rgb = [74, 72, 76];

const COVERS: Readonly<Partial<Record<city.Cover, Rgb>>> = {
  garden: [84, 164, 84],
  aqueduct: [96, 190, 240],
  wall: MASONRY,
  rubble: [96, 84, 74],
  fire: [255, 60, 10],
};

const TERRAINS: Readonly<Partial<Record<city.Terrain, Rgb>>> = {
  trees: [52, 88, 44],
  rock: [130, 122, 110],
  slope: [108, 94, 70],
  water: [42, 106, 136],
};

export const OPEN_GROUND: Readonly<Record<city.Climate, Rgb>> = {
  central: [108, 134, 62],
  northern: [92, 120, 70],
  desert: [204, 178, 124],
};
const MEADOW: Rgb = [156, 160, 62];
export const PAVING: Rgb = [216, 204, 178];

export function planColour({ menu }: city.BuildingType): Rgb {
  return menu === null || menu === "walls" ? MASONRY : (GROUPS[menu] ?? CIVIC);
}

export function groundColour(map: city.MapView, index: number): Rgb {
  if (map.way[index] !== "none") {
    return PAVING;
  }
  const open = map.meadow[index] ? MEADOW : OPEN_GROUND[map.climate];
  return COVERS[map.cover[index] ?? "none"] ?? TERRAINS[map.terrain[index] ?? "open"] ?? open;
}
