import { type Box, type Point, scatter, toPlane, UNIT_HEIGHT } from "../geometry";
import type { Relief } from "../relief";
import type { Atlas, Frame, Picture } from "./atlas";
import type { Placed } from "./placed";

interface Pictures {
  readonly body: Picture;
  readonly shadow: Picture | undefined;
}

/** A sprite ready to be copied, with its anchor in device pixels from the plane's origin. */
export interface Stamp extends Pictures, Point {
  readonly depth: number;
  readonly alpha: number;
  /** If given, only the part of the body inside this box is drawn. */
  readonly crop?: Box;
}

/** The atlas at one zoom. Each picture is scaled and coloured when first seen, and then kept. */
export class Sheet {
  private readonly cache = new Map<Frame, Map<string, Pictures>>();

  constructor(
    private readonly atlas: Atlas,
    readonly scale: number,
    readonly relief: Relief,
  ) {}

  stamps(sprites: readonly Placed[]): Stamp[] {
    const stamps: Stamp[] = [];
    for (const placed of sprites) {
      const pictures = this.pictures(placed);
      if (pictures) {
        const { lift = 0, alpha = 1, nearer = 0 } = placed;
        const { x, y } = toPlane(this.relief.raised(placed));
        stamps.push({
          body: pictures.body,
          shadow: lift === 0 && alpha === 1 ? pictures.shadow : undefined,
          x: Math.round(x * this.scale),
          y: Math.round((y - lift * UNIT_HEIGHT) * this.scale),
          depth: placed.x + placed.y + nearer,
          alpha,
        });
      }
    }
    return stamps;
  }

  private pictures(placed: Placed): Pictures | undefined {
    const frame = this.atlas.frame(placed, scatter(Math.floor(placed.x), Math.floor(placed.y)));
    if (!frame) {
      return undefined;
    }
    let looks = this.cache.get(frame);
    if (!looks) {
      looks = new Map();
      this.cache.set(frame, looks);
    }
    const { colour = "", tint = "", scale = 1 } = placed;
    const key = tint === "" && scale === 1 ? colour : `${colour} ${tint} ${scale}`;
    let pictures = looks.get(key);
    if (!pictures) {
      // A tint leaves the shadow as it is.
      const plain = tint === "" ? undefined : this.pictures({ ...placed, tint: undefined });
      pictures = {
        body: this.atlas.body(frame, placed, this.scale * scale),
        shadow: plain ? plain.shadow : this.atlas.shadow(frame, this.scale * scale),
      };
      looks.set(key, pictures);
    }
    return pictures;
  }
}

export function boxOf({ x, y }: Point, { left, top, width, height }: Picture): Box {
  return { left: x + left, top: y + top, right: x + left + width, bottom: y + top + height };
}

/** Draws every shadow, and then the bodies from back to front, with the plane's origin at `origin`. */
export function drawStamps(
  context: CanvasDrawImage & CanvasCompositing,
  stamps: readonly Stamp[],
  origin: Point,
): void {
  for (const { shadow, x, y } of stamps) {
    if (shadow) {
      context.drawImage(shadow.image, origin.x + x + shadow.left, origin.y + y + shadow.top);
    }
  }
  for (const { body, x, y, alpha, crop } of [...stamps].sort((a, b) => a.depth - b.depth)) {
    if (alpha !== 1) {
      context.globalAlpha = alpha;
    }
    if (crop) {
      const size = [crop.right - crop.left, crop.bottom - crop.top] as const;
      const from = [crop.left - x - body.left, crop.top - y - body.top] as const;
      context.drawImage(
        body.image,
        ...from,
        ...size,
        origin.x + crop.left,
        origin.y + crop.top,
        ...size,
      );
    } else {
      context.drawImage(body.image, origin.x + x + body.left, origin.y + y + body.top);
    }
    if (alpha !== 1) {
      context.globalAlpha = 1;
    }
  }
}
