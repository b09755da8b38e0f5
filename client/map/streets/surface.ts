export const SURFACES = [
  "grass",
  "meadow",
  "dirt",
  "sand",
  "rock",
  "cliff",
  "water",
  "road",
  "plaza",
] as const;

export type Surface = (typeof SURFACES)[number];
export type Climate = "central" | "northern" | "desert";

/** The country runs on for this many cells past the board's edge, as it fades into the dark. */
export const OUTSKIRTS = 9;

/** `elevation` is the level of the cell's top corner. */
export function packCell(surface: Surface, elevation: number): number {
  return SURFACES.indexOf(surface) | (elevation << 8);
}

export function surfaceOf(cell: number): Surface {
  return SURFACES[cell & 0xff] ?? "grass";
}

export function elevationOf(cell: number): number {
  return cell >> 8;
}
