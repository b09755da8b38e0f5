import { signal } from "@preact/signals";
import type { Board } from "./board";
import {
  between,
  CELL_WIDTH,
  clamp,
  fromPlane,
  type Point,
  shortest,
  smoothstep,
  toPlane,
} from "./geometry";
import { prefersStillness } from "./motion";

/** Each makes a cell a whole number of pixels, so that sprites are scaled once and never again. */
export const ZOOM_STEPS: readonly number[] = [0.25, 0.375, 0.5, 0.75, 1, 1.25];

const GLIDE_MS = 420;
/** `reveal` leaves the camera alone for a point within this share of the view. */
const COMFORTABLE_SHARE = 0.6;
const MAX_PIXEL_RATIO = 2;

export interface View {
  /** The point of the plane in the middle of the canvas. */
  readonly centre: Point;
  readonly zoom: number;
  /** The canvas, in CSS pixels before the interface is scaled. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Device pixels to one plane pixel, nudged so that half a cell is whole pixels each way. */
export function deviceScale({ zoom, pixelRatio }: View): number {
  return (Math.round((CELL_WIDTH * zoom * pixelRatio) / 4) * 4) / CELL_WIDTH;
}

/** How far the view reaches from its centre, on the plane. */
export function reachOf(view: View): Point {
  const scale = deviceScale(view) / view.pixelRatio;
  return { x: view.width / 2 / scale, y: view.height / 2 / scale };
}

interface Glide {
  readonly from: Point;
  readonly to: Point;
  readonly start: number;
}

/** Where the map is seen from. It outlives a canvas, so a screen can reopen where it was left. */
export class Camera {
  readonly view = signal<View>({
    centre: { x: 0, y: 0 },
    zoom: 1,
    width: 0,
    height: 0,
    pixelRatio: 1,
  });
  private board: Board | undefined;
  private glide: Glide | undefined;

  /** `centre` is in cells, and `zoom` one of ZOOM_STEPS. */
  constructor(centre: Point = { x: 0, y: 0 }, zoom = 0.75) {
    this.change({ centre: toPlane(centre), zoom });
  }

  get gliding(): boolean {
    return this.glide !== undefined;
  }

  /** Called by the canvas, whenever its board or size changes. */
  fit(board: Board, width: number, height: number, pixelRatio: number): void {
    this.board = board;
    this.change({ width, height, pixelRatio: Math.min(pixelRatio, MAX_PIXEL_RATIO) });
  }

  jumpTo(point: Point): void {
    this.glide = undefined;
    this.change({ centre: toPlane(point) });
  }

  glideTo(point: Point): void {
    const { centre, width } = this.view.peek();
    if (width === 0 || prefersStillness()) {
      this.jumpTo(point);
      return;
    }
    const offset = this.offsetTo(point);
    const to = { x: centre.x + offset.x, y: centre.y + offset.y };
    this.glide = { from: centre, to, start: performance.now() };
    this.change({});
  }

  /** Whether a point is in view, or within the middle `share` of it. */
  shows(point: Point, share = 1): boolean {
    const reach = reachOf(this.view.peek());
    const offset = this.offsetTo(point);
    return Math.abs(offset.x) <= reach.x * share && Math.abs(offset.y) <= reach.y * share;
  }

  /** Glides to a point, unless it is already well in view. */
  reveal(point: Point): void {
    if (!this.shows(point, COMFORTABLE_SHARE)) {
      this.glideTo(point);
    }
  }

  /** Moves the view by its own pixels. */
  pan(x: number, y: number): void {
    const { width, height } = this.view.peek();
    this.glide = undefined;
    this.change({ centre: this.planeAt({ x: width / 2 + x, y: height / 2 + y }) });
  }

  /** Zooms in by whole steps (out, if negative), holding still a position on the canvas. */
  zoomBy(steps: number, about?: Point): void {
    const view = this.view.peek();
    const step = ZOOM_STEPS.findLastIndex((zoom) => zoom <= view.zoom);
    const zoom = ZOOM_STEPS[clamp(step + steps, 0, ZOOM_STEPS.length - 1)] ?? view.zoom;
    const held = about ? this.planeAt(about) : view.centre;
    const shrink = deviceScale(view) / deviceScale({ ...view, zoom });
    this.glide = undefined;
    this.change({ zoom, centre: between(held, view.centre, shrink) });
  }

  /** Whether there is a step left to zoom in by (out, if negative). */
  canZoom(way: number): boolean {
    return this.view.peek().zoom !== ZOOM_STEPS.at(way > 0 ? -1 : 0);
  }

  /** Where a point, in cells, lies on the canvas. */
  positionOf(point: Point): Point {
    const view = this.view.peek();
    const scale = deviceScale(view) / view.pixelRatio;
    const { x, y } = this.offsetTo(point);
    return { x: view.width / 2 + x * scale, y: view.height / 2 + y * scale };
  }

  /** The point, in cells, under a position on the canvas. */
  pointAt(position: Point): Point {
    return fromPlane(this.planeAt(position));
  }

  /** Called by the canvas before each frame. */
  advance(now: number): void {
    if (!this.glide) {
      return;
    }
    const { from, to, start } = this.glide;
    if (now >= start + GLIDE_MS) {
      this.glide = undefined;
    }
    this.change({ centre: between(from, to, smoothstep(0, GLIDE_MS, now - start)) });
  }

  private planeAt(position: Point): Point {
    const view = this.view.peek();
    const scale = deviceScale(view) / view.pixelRatio;
    return {
      x: view.centre.x + (position.x - view.width / 2) / scale,
      y: view.centre.y + (position.y - view.height / 2) / scale,
    };
  }

  private offsetTo(point: Point): Point {
    const { centre } = this.view.peek();
    const target = toPlane(point);
    return {
      x: shortest(target.x - centre.x, this.board?.period.x ?? 0),
      y: shortest(target.y - centre.y, this.board?.period.y ?? 0),
    };
  }

  private change(changes: Partial<View>): void {
    const view = { ...this.view.peek(), ...changes };
    const centre = this.board?.confine(view.centre, reachOf(view)) ?? view.centre;
    this.view.value = { ...view, centre };
  }
}
