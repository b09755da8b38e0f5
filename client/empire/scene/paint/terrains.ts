// How each terrain looks.
import type { Terrain } from "./cells";

/** Each is a texture in assets/ground. */
export const SOILS = ["grass", "plains", "desert", "flood_plain", "tundra", "marsh"] as const;

type Soil = (typeof SOILS)[number];

/** Each terrain's soil, and how firmly it holds it: a wood or a hill mostly takes its neighbours'. */
export const SOIL_OF: Partial<Record<Terrain, readonly [Soil, number]>> = {
  grassland: ["grass", 1],
  plains: ["plains", 1],
  desert: ["desert", 1],
  flood_plain: ["flood_plain", 1],
  tundra: ["tundra", 1],
  marsh: ["marsh", 1],
  jungle: ["grass", 1],
  forest: ["grass", 0.3],
  hills: ["grass", 0.3],
  mountains: ["plains", 0.2],
};

export const DEPTH_OF: Partial<Record<Terrain, number>> = { coast: 0.16, sea: 0.58, ocean: 1 };

/** Those on which a sprite of their name stands. */
export const RELIEF: readonly Terrain[] = ["mountains", "hills", "forest", "jungle", "marsh"];
