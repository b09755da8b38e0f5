import type { Board } from "../../../map/board";
import { type Point, toPlane } from "../../../map/geometry";
import { makeNoise } from "../../../map/ground/noise";

/** Pushes points aside by up to half of `sway` cells, in bends about `size` plane pixels long. */
export function meander(board: Board, size: number, sway: number): (point: Point) => Point {
  const alongX = makeNoise(size, size / 2, board.period, 11);
  const alongY = makeNoise(size, size / 2, board.period, 12);
  return (point) => {
    const { x, y } = toPlane(point);
    return { x: point.x + alongX(x, y) * sway, y: point.y + alongY(x, y) * sway };
  };
}
