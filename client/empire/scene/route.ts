import type { empire } from "../../generated/protocol";
import { type Board, nearestCopy } from "../../map/board";
import type { Painter } from "../../map/painter";
import { CREAM, DARK, WARNING } from "./inks";
import { type Tile, tilePoint } from "./world";

export interface Route {
  readonly from: Tile;
  /** Without the start. */
  readonly path: readonly empire.Waypoint[];
  /** Whether it ends in a fight. */
  readonly hostile?: boolean;
}

/** A unit's way to its goal, numbered where each turn's march ends. */
export function drawRoute(painter: Painter, board: Board, { from, path, hostile }: Route): void {
  const colour = hostile ? WARNING : CREAM;
  const start = tilePoint(from);
  let last = start;
  const steps = path.map(({ at, turn }) => {
    last = nearestCopy(board, tilePoint(at), last);
    return { ...last, turn };
  });
  painter.path([start, ...steps], { stroke: colour, dashed: true });
  painter.ring(last, 0.38, { fill: `${colour}33`, stroke: colour, width: 2.5 });
  for (const [index, step] of steps.entries()) {
    if (step.turn !== steps[index + 1]?.turn && !(hostile && steps.length === 1)) {
      painter.label(step, String(step.turn), { plate: colour, colour: DARK });
    }
  }
}
