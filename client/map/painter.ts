import {
  between,
  CELL_HEIGHT,
  CELL_WIDTH,
  type Cell,
  clamp,
  type Point,
  toPlane,
  UNIT_HEIGHT,
} from "./geometry";
import type { Relief } from "./relief";
import type { Placed } from "./sprites/placed";
import { drawStamps, type Sheet } from "./sprites/sheet";
import { isNear, type Viewport } from "./viewport";

/** Colours are CSS colours, and widths are CSS pixels. */
export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dashed?: boolean;
}

export interface LabelStyle {
  readonly lift?: number;
  readonly colour?: string;
  /** The colour of a rounded plate behind the text. Without one, the text is outlined. */
  readonly plate?: string;
  readonly size?: number;
}

type Missile = "arrow" | "bolt" | "stone";

/** How high each missile rises, for each cell of its range. */
const ARCS: Readonly<Record<Missile, number>> = { arrow: 0.12, bolt: 0.03, stone: 0.3 };

export const MAP_FONT = '"Alegreya Sans", sans-serif';
const DARK = "rgb(24 18 12 / 0.8)";
const LIGHT = "#fff6e0";

/** Draws marks on the map. Points are in cells, and `lift` is height above the ground in cells. */
export class Painter {
  /** CSS pixels to one plane pixel. */
  readonly zoom: number;

  /** `context` is in CSS pixels, for whatever the methods here do not cover. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly now: number,
    private readonly viewport: Viewport,
    private readonly sheet: Sheet | undefined,
    private readonly relief: Relief,
  ) {
    this.zoom = viewport.scale / viewport.pixelRatio;
  }

  toScreen(point: Point, lift = 0): Point {
    const { origin, pixelRatio } = this.viewport;
    const { x, y } = toPlane(this.relief.raised(point));
    return {
      x: origin.x / pixelRatio + x * this.zoom,
      y: origin.y / pixelRatio + (y - lift * UNIT_HEIGHT) * this.zoom,
    };
  }

  /** Whether a point is on the canvas, or within `margin` cells of it. */
  sees(point: Point, margin = 2): boolean {
    return isNear(this.viewport, point, margin);
  }

  /** A rectangle of cells, given its top cell. */
  area({ x, y }: Cell, width: number, height: number, ink: Ink): void {
    const path = new Path2D();
    this.trace(path, corners(x, y, width, height));
    path.closePath();
    this.ink(path, ink);
  }

  /** Any set of cells, filled as one shape and outlined only round the outside. */
  cells(cells: readonly Cell[], ink: Ink): void {
    const shown = cells.filter((cell) => this.sees(cell));
    const members = new Set(shown.map(({ x, y }) => `${x},${y}`));
    const inside = new Path2D();
    const outline = new Path2D();
    for (const { x, y } of shown) {
      const [top, right, bottom, left] = corners(x, y, 1, 1);
      this.trace(inside, [top, right, bottom, left]);
      const sides = [
        { beyond: `${x},${y - 1}`, ends: [top, right] },
        { beyond: `${x + 1},${y}`, ends: [right, bottom] },
        { beyond: `${x},${y + 1}`, ends: [bottom, left] },
        { beyond: `${x - 1},${y}`, ends: [left, top] },
      ];
      for (const side of sides.filter(({ beyond }) => !members.has(beyond))) {
        this.trace(outline, side.ends);
      }
    }
    this.ink(inside, { fill: ink.fill });
    this.ink(outline, { ...ink, fill: undefined });
  }

  /** Lays an image (see `imageOf`) flat over a square board, with `detail` pixels to a cell. */
  wash(image: ImageBitmap, { soft = true, detail = 1 } = {}): void {
    const { context } = this;
    const { origin, pixelRatio } = this.viewport;
    const across = ((CELL_WIDTH / 2) * this.zoom) / detail;
    const down = ((CELL_HEIGHT / 2) * this.zoom) / detail;
    context.save();
    context.transform(across, down, -across, down, origin.x / pixelRatio, origin.y / pixelRatio);
    context.imageSmoothingEnabled = soft;
    context.drawImage(image, 0, 0);
    context.restore();
  }

  /** A circle on the ground, with its radius in cells. */
  ring(centre: Point, radius: number, ink: Ink): void {
    const { x, y } = this.toScreen(centre);
    const across = radius * CELL_WIDTH * Math.SQRT1_2 * this.zoom;
    const path = new Path2D();
    path.ellipse(x, y, across, across / 2, 0, 0, 2 * Math.PI);
    this.ink(path, ink);
  }

  /** A line through points, edged in dark so that it shows on any ground. */
  path(points: readonly Point[], { stroke = LIGHT, width = 3, dashed }: Ink = {}): void {
    const path = new Path2D();
    this.trace(path, points);
    const dashes = dashed ? [width * 2, width * 3] : [];
    this.stroke(path, "rgb(24 18 12 / 0.45)", width + 2, dashes);
    this.stroke(path, stroke, width, dashes);
  }

  /** Draws sprites at once, over what is there: the ghost of a building, say. */
  sprites(sprites: readonly Placed[]): void {
    const stamps = this.sheet?.stamps(sprites.filter((placed) => this.sees(placed, 4))) ?? [];
    this.context.save();
    this.context.resetTransform();
    drawStamps(this.context, stamps, this.viewport.origin);
    this.context.restore();
  }

  label(point: Point, text: string, style: LabelStyle = {}): void {
    if (!this.sees(point)) {
      return;
    }
    const { context } = this;
    const { lift, colour = LIGHT, plate, size = 14 } = style;
    const { x, y } = this.toScreen(point, lift);
    context.font = `700 ${size}px ${MAP_FONT}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    if (plate) {
      const height = size + 6;
      const width = Math.max(height, context.measureText(text).width + 10);
      const path = new Path2D();
      path.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
      this.ink(path, { fill: plate, stroke: DARK, width: 1 });
    } else {
      context.strokeStyle = DARK;
      context.lineWidth = 3;
      context.strokeText(text, x, y);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y);
  }

  /** A bar filled to `share`, which by default turns from green to red as it empties. */
  bar(point: Point, share: number, { lift = 0.6, width = 28, colour = "" } = {}): void {
    const { context } = this;
    const { x, y } = this.toScreen(point, lift);
    const length = Math.round(width * clamp(this.zoom, 0.5, 1));
    const left = Math.round(x - length / 2);
    const top = Math.round(y);
    context.fillStyle = DARK;
    context.fillRect(left - 1, top - 1, length + 2, 5);
    context.fillStyle = colour || healthColour(share);
    context.fillRect(left, top, Math.ceil(length * clamp(share, 0, 1)), 3);
  }

  /** A missile, `progress` (0 to 1) of the way along its arc. */
  missile(kind: Missile, from: Lifted, to: Lifted, progress: number): void {
    const range = Math.hypot(to.x - from.x, to.y - from.y);
    const rise = range * ARCS[kind];
    const at = (share: number) => {
      const level = (from.lift ?? 0.3) * (1 - share) + (to.lift ?? 0.2) * share;
      return this.toScreen(between(from, to, share), level + 4 * rise * share * (1 - share));
    };
    const head = at(progress);
    const path = new Path2D();
    if (kind === "stone") {
      this.ring(between(from, to, progress), 0.07, { fill: "rgb(20 24 40 / 0.3)" });
      path.arc(head.x, head.y, Math.max(2.5, 6 * this.zoom), 0, 2 * Math.PI);
      this.ink(path, { fill: "#9a9080", stroke: DARK, width: 1 });
      return;
    }
    const heft = kind === "bolt" ? 2 : 1;
    const tail = at(Math.max(0, progress - (0.3 * heft) / Math.max(range, 1)));
    path.moveTo(tail.x, tail.y);
    path.lineTo(head.x, head.y);
    this.stroke(path, DARK, 1.5 + heft, []);
    this.stroke(path, LIGHT, heft, []);
  }

  /** Fills and strokes a path that is in CSS pixels. */
  ink(path: Path2D, { fill, stroke, width = 2, dashed }: Ink): void {
    if (fill) {
      this.context.fillStyle = fill;
      this.context.fill(path);
    }
    if (stroke) {
      this.stroke(path, stroke, width, dashed ? [width * 2, width * 3] : []);
    }
  }

  private stroke(path: Path2D, colour: string, width: number, dashes: number[]): void {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dashes);
    context.stroke(path);
    context.setLineDash([]);
  }

  private trace(path: Path2D, points: readonly Point[]): void {
    for (const [index, point] of points.entries()) {
      const { x, y } = this.toScreen(point);
      if (index === 0) {
        path.moveTo(x, y);
      } else {
        path.lineTo(x, y);
      }
    }
  }
}

interface Lifted extends Point {
  readonly lift?: number;
}

function corners(x: number, y: number, width: number, height: number) {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ] as const;
}

export function healthColour(share: number): string {
  if (share > 2 / 3) {
    return "#7cc94a";
  }
  return share > 1 / 3 ? "#ecc440" : "#e2503a";
}
