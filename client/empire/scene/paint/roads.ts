import type { Board } from "../../../map/board";
import { type Cell, centreOf, type Point } from "../../../map/geometry";
import { junction, type Pen, pathThrough, strokeAll } from "../../../map/ground/strokes";
import { type CellReader, CORNERS, ROAD, SIDES } from "./cells";
import { meander } from "./meander";

/** A road with no neighbour is still shown, as a stub this long each way. */
const STUB = 0.4;

export function paintRoads(
  pen: Pen,
  cells: readonly Cell[],
  veilAt: CellReader,
  board: Board,
): void {
  const hasRoad = (x: number, y: number) => (veilAt(x, y) & ROAD) !== 0;
  const wind = meander(board, 52, 0.13);
  const lines = cells
    .filter(({ x, y }) => hasRoad(x, y))
    .flatMap((cell) => junction(centreOf(cell), linksOf(cell, hasRoad)))
    .map((line) => line.map(wind));
  strokeAll(pen, pathThrough(lines), [
    ["rgb(96 70 38 / 0.2)", 0.14],
    ["rgb(96 70 38 / 0.5)", 0.085],
    ["rgb(214 188 138 / 0.9)", 0.052],
  ]);
}

function linksOf({ x, y }: Cell, hasRoad: (x: number, y: number) => boolean): Point[] {
  // A corner is cut only where no road goes round it, or a paved land would be a net of crosses.
  const cuts = CORNERS.filter((step) => !hasRoad(x + step.x, y) && !hasRoad(x, y + step.y));
  const steps = [...SIDES, ...cuts].filter((step) => hasRoad(x + step.x, y + step.y));
  const stub = [
    { x: -STUB, y: 0 },
    { x: STUB, y: 0 },
  ];
  return (steps.length > 0 ? steps : stub).map((step) =>
    centreOf({ x: x + step.x, y: y + step.y }),
  );
}
