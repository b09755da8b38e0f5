import { CELL_HEIGHT, CELL_WIDTH, scatter, UNIT_HEIGHT } from "../geometry";
import type { Viewport } from "../viewport";
import type { Atlas, Frame, Picture } from "./atlas";
import type { Placed } from "./placed";

/** How far any sprite or its shadow reaches from its anchor, on the plane. */
const REACH = { side: 520, up: 560, down: 220 };

interface Pictures {
  readonly body: Picture;
  readonly shadow: Picture | undefined;
}

/** A sprite ready to be copied to the canvas, with its anchor in device pixels. */
export interface Stamp extends Pictures {
  readonly x: number;
  readonly y: number;
  readonly depth: number;
  readonly alpha: number;
}

/** The atlas at one zoom. Each picture is scaled and coloured when first seen, and then kept. */
export class Sheet {
  private readonly cache = new Map<Frame, Map<string, Pictures>>();

  constructor(
    private readonly atlas: Atlas,
    readonly scale: number,
  ) {}

  /** Gives nothing for a sprite that is out of sight. */
  stamp(placed: Placed, { visible, origin }: Viewport): Stamp | undefined {
    const { lift = 0, alpha = 1, nearer = 0 } = placed;
    const x = ((placed.x - placed.y) * CELL_WIDTH) / 2;
    const y = ((placed.x + placed.y) * CELL_HEIGHT) / 2;
    if (
      x < visible.left - REACH.side ||
      x > visible.right + REACH.side ||
      y < visible.top - REACH.down ||
      y > visible.bottom + REACH.up
    ) {
      return undefined;
    }
    const pictures = this.pictures(placed);
    if (!pictures) {
      return undefined;
    }
    return {
      body: pictures.body,
      shadow: lift === 0 && alpha === 1 ? pictures.shadow : undefined,
      x: origin.x + Math.round(x * this.scale),
      y: origin.y + Math.round((y - lift * UNIT_HEIGHT) * this.scale),
      depth: origin.y + (y + (nearer * CELL_HEIGHT) / 2) * this.scale,
      alpha,
    };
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
      pictures = {
        body: this.atlas.body(frame, placed, this.scale * scale),
        shadow: this.atlas.shadow(frame, this.scale * scale),
      };
      looks.set(key, pictures);
    }
    return pictures;
  }
}

/** Draws every shadow, and then the bodies from back to front. The context is in device pixels. */
export function drawStamps(context: CanvasRenderingContext2D, stamps: Stamp[]): void {
  const { width, height } = context.canvas;
  const draw = (picture: Picture, { x, y }: Stamp) => {
    const left = x + picture.left;
    const top = y + picture.top;
    if (left < width && top < height && left + picture.width > 0 && top + picture.height > 0) {
      context.drawImage(picture.image, left, top);
    }
  };
  for (const stamp of stamps) {
    if (stamp.shadow) {
      draw(stamp.shadow, stamp);
    }
  }
  stamps.sort((a, b) => a.depth - b.depth);
  for (const stamp of stamps) {
    if (stamp.alpha === 1) {
      draw(stamp.body, stamp);
    } else {
      context.globalAlpha = stamp.alpha;
      draw(stamp.body, stamp);
      context.globalAlpha = 1;
    }
  }
}
