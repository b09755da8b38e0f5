import type { base, city } from "../../generated/protocol";
import type { Cell, Point } from "../../map";

/** In the order of the bits of a wall's or an aqueduct's frame. */
const SIDES: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** A cell's place in the map's columns, or -1 off the map. */
export function indexOf({ width, height }: city.MapView, { x, y }: Cell): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

export function cellAt({ width }: city.MapView, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

export function cellsOf({ x, y, width, height }: base.Rect): Cell[] {
  return Array.from({ length: width * height }, (_, at) => ({
    x: x + (at % width),
    y: y + Math.floor(at / width),
  }));
}

export function covers({ x, y, width, height }: base.Rect, cell: Cell): boolean {
  return cell.x >= x && cell.y >= y && cell.x < x + width && cell.y < y + height;
}

export function middleOf({ x, y, width, height }: base.Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

/** The frame of a piece that reaches toward the neighbours that it `joins`. */
export function jointsOf(cell: Cell, joins: (neighbour: Cell) => boolean): number {
  return SIDES.reduce(
    (mask, side, bit) => mask + (joins({ x: cell.x + side.x, y: cell.y + side.y }) ? 2 ** bit : 0),
    0,
  );
}

/** Where to look first: the middle of the town, or else where the highway is most central. */
export function heartOf({ map, buildings }: city.Snapshot): Point {
  if (buildings.length > 0) {
    const middles = buildings.map(({ footprint }) => middleOf(footprint));
    const mean = (axis: "x" | "y") =>
      middles.reduce((sum, at) => sum + at[axis], 0) / middles.length;
    return { x: mean("x") + 1, y: mean("y") + 1 };
  }
  const fromMiddle = ({ x, y }: Cell) => Math.hypot(x - map.width / 2, y - map.height / 2);
  return highwayOf(map).reduce((best, road) => (fromMiddle(road) < fromMiddle(best) ? road : best));
}

/** The entry, and every road that is joined to it. */
function highwayOf(map: city.MapView): Cell[] {
  const joined = new Set([indexOf(map, map.entry)]);
  for (const index of joined) {
    const { x, y } = cellAt(map, index);
    for (const side of SIDES) {
      const next = indexOf(map, { x: x + side.x, y: y + side.y });
      if (next >= 0 && map.way[next] !== "none") {
        joined.add(next);
      }
    }
  }
  return [...joined].map((index) => cellAt(map, index));
}
