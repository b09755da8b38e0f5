import { scratchCanvas } from "../canvas";
import { type Box, overlap, type Point } from "../geometry";
import { CHUNK } from "../ground/ground";
import { deviceBox, isNear, type Viewport } from "../viewport";
import type { Placed } from "./placed";
import { boxOf, drawStamps, type Sheet, type Stamp } from "./sheet";

/** Pictures kept of chunks that have gone out of view. */
const SPARE_PICTURES = 120;
/** No figure this many cells out of view can show. */
const FIGURE_MARGIN = 3;
/** More chunks than any board is wide, so that each has a key of its own. */
const MOST_COLUMNS = 4096;

interface Standing {
  readonly stamp: Stamp;
  readonly box: Box;
  /** With its shadow. */
  readonly extent: Box;
}

/** Everything that shows in one chunk, and its picture once it has been seen. */
interface Plot {
  readonly corner: Point;
  readonly standing: Standing[];
  picture?: ImageBitmap;
}

/**
 * What stands still, at one zoom, flattened into chunks so that a forest costs no more to draw
 * than a field. Figures go on top, and whatever should hide one is drawn again over it.
 */
export class Scenery {
  private placed: readonly Placed[] | undefined;
  private plots = new Map<number, Plot>();
  /** Most of the scenery outlasts many updates. */
  private readonly known = new WeakMap<Placed, Standing>();

  constructor(readonly sheet: Sheet) {}

  /** Takes the whole scenery, and keeps the pictures of the chunks that it leaves as they were. */
  update(placed: readonly Placed[] | undefined): void {
    if (placed === this.placed) {
      return;
    }
    const before = this.plots;
    this.placed = placed;
    this.plots = new Map();
    for (const sprite of placed ?? []) {
      const standing = this.known.get(sprite) ?? this.stand(sprite);
      if (standing) {
        this.add(standing);
      }
    }
    for (const [key, old] of before) {
      const plot = this.plots.get(key);
      if (old.picture && plot && looksTheSame(plot, old)) {
        plot.picture = old.picture;
      } else {
        old.picture?.close();
      }
    }
  }

  draw(context: CanvasRenderingContext2D, viewport: Viewport, figures: readonly Placed[]): void {
    const { origin } = viewport;
    const visible = deviceBox(viewport);
    for (const plot of this.plotsIn(visible)) {
      plot.picture ??= flatten(plot);
      context.drawImage(plot.picture, origin.x + plot.corner.x, origin.y + plot.corner.y);
    }
    const stamps: Stamp[] = [];
    const near = figures.filter((figure) => isNear(viewport, figure, FIGURE_MARGIN));
    for (const figure of this.sheet.stamps(near)) {
      const box = overlap(extentOf(figure), visible);
      if (box) {
        stamps.push(figure, ...this.inFrontOf(figure, box));
      }
    }
    drawStamps(context, stamps, origin);
  }

  /** Frees the pictures that are out of view, once there are many. */
  tidy(viewports: readonly Viewport[]): void {
    const shown = new Set(viewports.flatMap((viewport) => this.plotsIn(deviceBox(viewport))));
    const spare = [...this.plots.values()].filter((plot) => plot.picture && !shown.has(plot));
    if (spare.length > SPARE_PICTURES) {
      for (const plot of spare) {
        plot.picture?.close();
        plot.picture = undefined;
      }
    }
  }

  private stand(sprite: Placed): Standing | undefined {
    const [stamp] = this.sheet.stamps([sprite]);
    if (!stamp) {
      return undefined;
    }
    const standing = { stamp, box: boxOf(stamp, stamp.body), extent: extentOf(stamp) };
    this.known.set(sprite, standing);
    return standing;
  }

  private add(standing: Standing): void {
    eachChunk(standing.extent, (key, column, row) => {
      const plot = this.plots.get(key);
      if (plot) {
        plot.standing.push(standing);
      } else {
        this.plots.set(key, {
          corner: { x: column * CHUNK, y: row * CHUNK },
          standing: [standing],
        });
      }
    });
  }

  private inFrontOf(figure: Stamp, within: Box): Iterable<Stamp> {
    const found = new Map<Stamp, Stamp>();
    for (const plot of this.plotsIn(within)) {
      for (const { stamp, box } of plot.standing) {
        const crop = stamp.depth > figure.depth && overlap(box, within);
        if (crop) {
          found.set(stamp, { ...stamp, shadow: undefined, crop });
        }
      }
    }
    return found.values();
  }

  private plotsIn(box: Box): Plot[] {
    const plots: Plot[] = [];
    eachChunk(box, (key) => {
      const plot = this.plots.get(key);
      if (plot) {
        plots.push(plot);
      }
    });
    return plots;
  }
}

function eachChunk(box: Box, visit: (key: number, column: number, row: number) => void): void {
  for (let row = Math.floor(box.top / CHUNK); row * CHUNK < box.bottom; row++) {
    for (let column = Math.floor(box.left / CHUNK); column * CHUNK < box.right; column++) {
      visit(row * MOST_COLUMNS + column, column, row);
    }
  }
}

/** The box round a stamp's body and shadow. */
function extentOf(stamp: Stamp): Box {
  const body = boxOf(stamp, stamp.body);
  const shadow = stamp.shadow ? boxOf(stamp, stamp.shadow) : body;
  return {
    left: Math.min(body.left, shadow.left),
    top: Math.min(body.top, shadow.top),
    right: Math.max(body.right, shadow.right),
    bottom: Math.max(body.bottom, shadow.bottom),
  };
}

function looksTheSame(plot: Plot, other: Plot): boolean {
  const parts = ["body", "x", "y", "depth", "alpha"] as const;
  return (
    plot.standing.length === other.standing.length &&
    plot.standing.every(({ stamp }, index) => {
      const before = other.standing[index]?.stamp;
      return stamp === before || parts.every((part) => stamp[part] === before?.[part]);
    })
  );
}

function flatten({ corner, standing }: Plot): ImageBitmap {
  const context = scratchCanvas(CHUNK, CHUNK);
  const stamps = standing.map(({ stamp }) => stamp);
  drawStamps(context, stamps, { x: -corner.x, y: -corner.y });
  return context.canvas.transferToImageBitmap();
}
