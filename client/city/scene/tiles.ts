import type { city } from "../../generated/protocol";
import { type Cell, middleOf, type Point } from "../../map";
import { SIDES } from "../../map/blocks";

/** Buildings this few tiles apart are seen together. */
const QUARTER = 16;

/** A cell's place in the map's columns, or -1 off the map. */
export function indexOf({ width, height }: city.MapView, { x, y }: Cell): number {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : -1;
}

export function cellAt({ width }: city.MapView, index: number): Cell {
  return { x: index % width, y: Math.floor(index / width) };
}

/** Where to look first: the busiest quarter, or else where the highway is most central. */
export function heartOf({ map, buildings }: city.Snapshot): Point {
  if (buildings.length > 0) {
    const middles = buildings.map(({ footprint }) => middleOf(footprint));
    const neighbourhoods = middles.map((middle) =>
      middles.filter(({ x, y }) => Math.abs(x - middle.x) + Math.abs(y - middle.y) <= QUARTER),
    );
    const busiest = neighbourhoods.reduce((most, each) =>
      each.length > most.length ? each : most,
    );
    const mean = (axis: "x" | "y") =>
      busiest.reduce((sum, at) => sum + at[axis], 0) / busiest.length;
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
