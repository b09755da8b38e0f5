import type { Board } from "../../../map/board";
import { type Cell, centreOf, type Point } from "../../../map/geometry";
import { junction, type Pen, pathThrough, strokeAll } from "../../../map/ground/strokes";
import { type CellReader, hasRiver, isWater, terrainOf } from "./cells";
import { meander } from "./meander";

const [NORTH_EAST, SOUTH_EAST, SOUTH_WEST, NORTH_WEST] = [0, 1, 2, 3];

/** The lines of the rivers that pass the top corner of each of these cells. */
export function riverCourses(cells: readonly Cell[], landAt: CellReader, board: Board): Point[][] {
  const wind = meander(board, 60, 0.2);
  return cells
    .flatMap((corner) => junction(corner, flowsFrom(corner, landAt)))
    .map((line) => line.map(wind));
}

export function paintRivers(pen: Pen, courses: readonly Point[][]): void {
  strokeAll(pen, pathThrough(courses), [
    ["rgb(70 110 44 / 0.28)", 0.4],
    ["rgb(196 180 128 / 0.8)", 0.25],
    ["#3d7f84", 0.19],
    ["#56aab0", 0.15],
    ["rgb(150 212 212 / 0.45)", 0.04],
  ]);
}

/** Where rivers lead from a corner: to other corners, and from a last corner out to sea. */
function flowsFrom({ x, y }: Cell, landAt: CellReader): Point[] {
  const below = landAt(x, y);
  const right = landAt(x, y - 1);
  const left = landAt(x - 1, y);
  const above = landAt(x - 1, y - 1);
  // Either bank may be unexplored, so both are asked.
  const edges = [
    { to: { x: x + 1, y }, wet: hasRiver(below, NORTH_EAST) || hasRiver(right, SOUTH_WEST) },
    { to: { x, y: y + 1 }, wet: hasRiver(below, NORTH_WEST) || hasRiver(left, SOUTH_EAST) },
    { to: { x: x - 1, y }, wet: hasRiver(left, NORTH_EAST) || hasRiver(above, SOUTH_WEST) },
    { to: { x, y: y - 1 }, wet: hasRiver(right, NORTH_WEST) || hasRiver(above, SOUTH_EAST) },
  ];
  const flows: Point[] = edges.filter(({ wet }) => wet).map(({ to }) => to);
  const sea = [
    { x, y },
    { x, y: y - 1 },
    { x: x - 1, y },
    { x: x - 1, y: y - 1 },
  ].find((cell) => isWater(terrainOf(landAt(cell.x, cell.y))));
  if (flows.length === 1 && sea) {
    // A junction reaches half way to each neighbour, so aim twice as far as the sea's middle.
    const middle = centreOf(sea);
    flows.push({ x: 2 * middle.x - x, y: 2 * middle.y - y });
  }
  return flows;
}
