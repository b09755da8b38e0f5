import type { siege } from "../../generated/protocol";
import { centreOf, imageOf, type Painter, type Rgba } from "../../map";

/** From light to heavy: the keep glows, and the far ground is cold. */
const RAMP: readonly (readonly [number, number, number])[] = [
  [196, 170, 30],
  [70, 150, 80],
  [20, 112, 124],
  [40, 62, 116],
  [46, 20, 72],
];
const CLEAR: Rgba = [0, 0, 0, 0];
/** Totals are written on the cells at this zoom and closer. */
const LEGIBLE_ZOOM = 0.5;

export const RAMP_CSS = `linear-gradient(to right, ${RAMP.map((rgb) => `rgb(${rgb.join(" ")})`).join()})`;

/** The weight field, as a wash of colour with each cell's total on it. */
export class FieldOverlay {
  private readonly image: ImageBitmap;

  constructor(
    private readonly totals: siege.FieldAnswer["totals"],
    private readonly width: number,
    private readonly towerWeight: number,
  ) {
    // By weight alone, all the ground outside a wall would be one colour; by rank alone, all inside.
    const sorted = Float64Array.from(totals.filter((total) => this.isOpen(total))).sort();
    const ranks = new Map<number, number>();
    for (const [rank, total] of sorted.entries()) {
      ranks.set(total, rank / sorted.length);
    }
    const heaviest = sorted[Math.floor(sorted.length * 0.95)] || 1;
    const shareOf = (total: number): number => (total / heaviest + (ranks.get(total) ?? 1)) / 2;
    this.image = imageOf(width, totals.length / width, (x, y) => {
      const total = totals[y * width + x] ?? null;
      // Odd and even totals differ a little, which draws the contours.
      return this.isOpen(total) ? shade(shareOf(total), total % 2 ? 150 : 175) : CLEAR;
    });
  }

  draw(painter: Painter): void {
    painter.wash(this.image, { soft: false });
    if (painter.zoom < LEGIBLE_ZOOM) {
      return;
    }
    const { context } = painter;
    context.font = `${Math.round(6 + 12 * painter.zoom)}px "Alegreya Sans", sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = "rgb(255 255 255 / 0.9)";
    for (const [index, total] of this.totals.entries()) {
      const centre = centreOf({ x: index % this.width, y: Math.floor(index / this.width) });
      if (this.isOpen(total) && painter.sees(centre, 0)) {
        const { x, y } = painter.toScreen(centre);
        context.fillText(String(total), x, y);
      }
    }
  }

  /** Whether a cell has a way to the keep that crosses no tower. */
  private isOpen(total: number | null): total is number {
    return total !== null && total < this.towerWeight;
  }
}

function shade(share: number, alpha: number): Rgba {
  const along = Math.min(share, 1) * (RAMP.length - 1);
  const from = RAMP[Math.floor(along)];
  const to = RAMP[Math.ceil(along)];
  const channel = (index: 0 | 1 | 2): number =>
    (from?.[index] ?? 0) * (1 - (along % 1)) + (to?.[index] ?? 0) * (along % 1);
  return [channel(0), channel(1), channel(2), alpha];
}
