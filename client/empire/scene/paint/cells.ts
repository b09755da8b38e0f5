// What the two workers are told of each tile, packed into one number.
import type { Cell } from "../../../map/geometry";

export const TERRAINS = [
  "unexplored",
  "grassland",
  "plains",
  "desert",
  "flood_plain",
  "tundra",
  "hills",
  "mountains",
  "forest",
  "jungle",
  "marsh",
  "coast",
  "sea",
  "ocean",
] as const;

export type Terrain = (typeof TERRAINS)[number];

/** The steps to the cells that share an edge, clockwise on screen: NE, SE, SW, NW. */
export const SIDES: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** The steps to the cells that share only a corner: N, E, S, W. */
export const CORNERS: readonly Cell[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

/** `rivers` has one bit for each of SIDES. */
export function packLand(terrain: Terrain, rivers: number, rich: boolean): number {
  return TERRAINS.indexOf(terrain) | (rivers << 8) | (Number(rich) << 12);
}

export function terrainOf(land: number): Terrain {
  return TERRAINS[land & 0xff] ?? "unexplored";
}

export function hasRiver(land: number, side: number): boolean {
  return (land & (0x100 << side)) !== 0;
}

export function isRich(land: number): boolean {
  return (land & 0x1000) !== 0;
}

export function isWater(terrain: Terrain): boolean {
  return terrain === "coast" || terrain === "sea" || terrain === "ocean";
}

export const EXPLORED = 1;
export const IN_SIGHT = 2;
export const ROAD = 4;

export interface VeilStyle {
  /** Each player's CSS colour. */
  readonly colours: readonly string[];
  /** The player who is looking. */
  readonly viewer: number;
}

/** `flags` are any of EXPLORED, IN_SIGHT and ROAD. */
export function packVeil(flags: number, owner: number | undefined): number {
  return flags | (((owner ?? -1) + 1) << 8);
}

export function ownerOf(veil: number): number | undefined {
  return veil >> 8 === 0 ? undefined : (veil >> 8) - 1;
}

/** The packed value of any cell: 0, which is unexplored, past the edge of the world. */
export type CellReader = (x: number, y: number) => number;
