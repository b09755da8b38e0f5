import { noteFlaw } from "../../flaws";
import type { game } from "../../generated/protocol";
import { fetchAsset, fetchImage } from "../assets";
import { scratchCanvas } from "../canvas";
import { FACINGS } from "../facings";
import type { Point } from "../geometry";
import { type Art, standInFor, withModSprites } from "./modded";
import type { Look } from "./placed";

type Region = readonly [
  page: number,
  x: number,
  y: number,
  width: number,
  height: number,
  anchorX: number,
  anchorY: number,
];

export interface Frame {
  readonly body: Region;
  readonly shadow?: Region;
  readonly team?: Region;
}

/** An image, and where its corner lies from the anchor. */
export interface Picture {
  readonly image: ImageBitmap;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Shadows are soft, so they are stored at half size. */
const SHADOW_SCALE = 2;
const SOLID_ALPHA = 128;

/** The baked sprites, at the size they were baked. */
export class Atlas {
  private readonly sprites: Map<string, readonly Frame[]>;
  private readonly pages: readonly ImageBitmap[];

  constructor({ sprites, pages }: Art) {
    this.sprites = new Map(Object.entries(sprites));
    this.pages = pages;
  }

  /** The frame that a look asks for; `variant` is used when it leaves the choice open. */
  frame(look: Look, variant = 0): Frame | undefined {
    const frames = this.sprites.get(look.name) ?? this.standIn(look.name);
    if (look.facing === undefined || frames.length < FACINGS) {
      return frames[(look.frame ?? variant) % frames.length];
    }
    const steps = Math.floor(frames.length / FACINGS);
    return frames[look.facing * steps + (Math.floor((look.stride ?? 0) * steps) % steps)];
  }

  body(frame: Frame, { colour = "#b8352a", tint }: Look, scale: number): Picture {
    const [, , , width, height, anchorX, anchorY] = frame.body;
    const context = this.cut(frame.body);
    if (frame.team) {
      const [, , , , , teamX, teamY] = frame.team;
      context.drawImage(this.dye(frame.team, colour), anchorX - teamX, anchorY - teamY);
    }
    if (tint) {
      context.globalCompositeOperation = "source-atop";
      context.fillStyle = tint;
      context.fillRect(0, 0, width, height);
    }
    return resize(context.canvas, frame.body, scale);
  }

  shadow({ shadow }: Frame, scale: number): Picture | undefined {
    return shadow && resize(this.cut(shadow).canvas, shadow, scale * SHADOW_SCALE);
  }

  /** Whether a frame's body hides what is behind it, at so many pixels from its anchor. */
  isSolid(frame: Frame, offset: Point): boolean {
    const [page, left, top, width, height, anchorX, anchorY] = frame.body;
    const x = Math.floor(anchorX + offset.x);
    const y = Math.floor(anchorY + offset.y);
    if (x < 0 || y < 0 || x >= width || y >= height) {
      return false;
    }
    const pixel = this.cut([page, left + x, top + y, 1, 1, 0, 0]).getImageData(0, 0, 1, 1);
    return (pixel.data[3] ?? 0) >= SOLID_ALPHA;
  }

  /** A mod may name a thing that has no art. That is said once. */
  private standIn(name: string): readonly Frame[] {
    noteFlaw("no_sprite", name);
    const frames = this.sprites.get(standInFor(name)) ?? [];
    this.sprites.set(name, frames);
    return frames;
  }

  private cut([page, x, y, width, height]: Region): OffscreenCanvasRenderingContext2D {
    const context = scratchCanvas(width, height);
    const source = this.pages[page];
    if (source) {
      context.drawImage(source, x, y, width, height, 0, 0, width, height);
    }
    return context;
  }

  private dye(region: Region, colour: string): OffscreenCanvas {
    const context = this.cut(region);
    context.globalCompositeOperation = "multiply";
    context.fillStyle = colour;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.globalCompositeOperation = "destination-in";
    context.drawImage(this.cut(region).canvas, 0, 0);
    return context.canvas;
  }
}

/** Scales about the anchor, which stays on a whole pixel so that neighbouring walls still meet. */
function resize(source: OffscreenCanvas, region: Region, scale: number): Picture {
  const [, , , , , anchorX, anchorY] = region;
  const left = Math.floor(-anchorX * scale);
  const top = Math.floor(-anchorY * scale);
  const width = Math.ceil((source.width - anchorX) * scale) - left;
  const height = Math.ceil((source.height - anchorY) * scale) - top;
  const context = scratchCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.setTransform(scale, 0, 0, scale, -left, -top);
  context.drawImage(source, -anchorX, -anchorY);
  return { image: context.canvas.transferToImageBitmap(), left, top, width, height };
}

let stock: Promise<Art> | undefined;
let modSprites: readonly game.Sprite[] = [];
let loading: Promise<Atlas> | undefined;

/** The sprites that came with the rules in force, for maps and icons that are made from now on. */
export function setModSprites(sprites: readonly game.Sprite[]): void {
  if (sprites.length > 0 || modSprites.length > 0) {
    modSprites = sprites;
    loading = undefined;
  }
}

/** Loads the sprites the first time it is called. */
export function loadAtlas(): Promise<Atlas> {
  const sprites = modSprites;
  stock ??= fetchArt();
  loading ??= stock.then(async (art) => new Atlas(await withModSprites(art, sprites)));
  return loading;
}

async function fetchArt(): Promise<Art> {
  const response = await fetchAsset("sprites.json");
  const { pages, sprites }: { pages: string[]; sprites: Art["sprites"] } = await response.json();
  return { sprites, pages: await Promise.all(pages.map(fetchImage)) };
}
