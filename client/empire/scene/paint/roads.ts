import type { Board } from "../../../map/board";
import { type Cell, centreOf, type Point, scatter } from "../../../map/geometry";
import { junction, type Pen, pathThrough, strokeAll } from "../../../map/ground/strokes";
import { type CellReader, CORNERS, ROAD, SIDES } from "./cells";
import { meander } from "./meander";

/** A road with no neighbour is still shown, as a stub. */
const STUB: readonly Point[] = [
  { x: -0.4, y: 0 },
  { x: 0.4, y: 0 },
];

export function paintRoads(
  pen: Pen,
  cells: readonly Cell[],
  veilAt: CellReader,
  board: Board,
): void {
  const hasRoad = (x: number, y: number) => (veilAt(x, y) & ROAD) !== 0;
  const wind = meander(board, 90, 0.3);
  const lines = cells
    .filter(({ x, y }) => hasRoad(x, y))
    .flatMap((cell) => junction(centreOf(cell), linksOf(cell, hasRoad, board)))
    .map((line) => line.map(wind));
  strokeAll(pen, pathThrough(lines), [
    ["rgb(96 70 38 / 0.2)", 0.14],
    ["rgb(96 70 38 / 0.5)", 0.085],
    ["rgb(214 188 138 / 0.9)", 0.052],
  ]);
}

type RoadTest = (x: number, y: number) => boolean;

function linksOf({ x, y }: Cell, hasRoad: RoadTest, board: Board): Point[] {
  // A corner is cut only where no road goes round it, or a paved land would be a net of crosses.
  const cuts = CORNERS.filter((step) => !hasRoad(x + step.x, y) && !hasRoad(x, y + step.y));
  const sides = SIDES.filter(
    (step) => step.x === 0 || !isSpare({ x: Math.min(x, x + step.x), y }, hasRoad, board),
  );
  const steps = [...sides, ...cuts].filter((step) => hasRoad(x + step.x, y + step.y));
  return (steps.length > 0 ? steps : STUB).map((step) =>
    centreOf({ x: x + step.x, y: y + step.y }),
  );
}

/**
 * Whether to leave out the link from a cell to the next along x. Some are, where the row above
 * joins the same two cells, so that a paved land has lanes and not a chessboard.
 */
function isSpare({ x, y }: Cell, hasRoad: RoadTest, board: Board): boolean {
  return hasRoad(x, y - 1) && hasRoad(x + 1, y - 1) && scatter(board.index(x, y), 0) % 3 !== 0;
}
