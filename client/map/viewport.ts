import type { Board } from "./board";
import { deviceScale, type View } from "./camera";
import { type Box, CELL_WIDTH, type Point, toPlane } from "./geometry";

/** One copy of the board as it lies on the canvas. A board that wraps may be seen several times. */
export interface Viewport {
  /** Device pixels to one plane pixel. */
  readonly scale: number;
  readonly pixelRatio: number;
  /** Where this copy's plane origin falls on the canvas, in whole device pixels. */
  readonly origin: Point;
  /** The part of this copy's plane that the canvas covers. */
  readonly visible: Box;
}

/** Sprites and labels hang this far over the seam of a board that wraps. */
const OVERHANG = 2 * CELL_WIDTH;

export function originOf(view: View): Point {
  const scale = deviceScale(view);
  return {
    x: Math.round((view.width * view.pixelRatio) / 2 - view.centre.x * scale),
    y: Math.round((view.height * view.pixelRatio) / 2 - view.centre.y * scale),
  };
}

export function viewportsOf(view: View, board: Board): Viewport[] {
  const scale = deviceScale(view);
  const { pixelRatio } = view;
  const home = originOf(view);
  const width = (view.width * pixelRatio) / scale;
  const height = (view.height * pixelRatio) / scale;
  return shifts(-home.y / scale, height, board.period.y).flatMap((down) =>
    shifts(-home.x / scale, width, board.period.x).map((across) => {
      const origin = { x: home.x + across * scale, y: home.y + down * scale };
      const left = -origin.x / scale;
      const top = -origin.y / scale;
      const visible = { left, top, right: left + width, bottom: top + height };
      return { scale, pixelRatio, origin, visible };
    }),
  );
}

/** Whether a point, in cells, is in view or within `margin` cells of it. */
export function isNear({ visible }: Viewport, point: Point, margin: number): boolean {
  const { left, top, right, bottom } = visible;
  const { x, y } = toPlane(point);
  const slack = margin * CELL_WIDTH;
  return x > left - slack && x < right + slack && y > top - slack && y < bottom + slack;
}

/** What a viewport shows, in whole device pixels from the plane's origin. */
export function deviceBox({ origin, visible, scale }: Viewport): Box {
  const right = Math.ceil(visible.right * scale);
  return { left: -origin.x, top: -origin.y, right, bottom: Math.ceil(visible.bottom * scale) };
}

/** Where the copies that a span of one axis touches begin. */
function shifts(start: number, length: number, period: number): number[] {
  if (period === 0) {
    return [0];
  }
  const first = Math.floor((start - OVERHANG) / period);
  const last = Math.floor((start + length + OVERHANG) / period);
  return Array.from({ length: last - first + 1 }, (_, copy) => (first + copy) * period);
}
