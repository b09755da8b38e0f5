import { type Rgb, scratchCanvas } from "../canvas";
import { smoothstep, wrap } from "../geometry";
import { CHUNK, type ChunkPlace } from "./ground";
import { highest, type Mesh, type Samples } from "./mesh";
import type { Grain, Texture } from "./textures";

export const PIXELS = CHUNK * CHUNK;
const UNTINTED: Rgb = [1, 1, 1];

/** How a coat of paint fades in as its samples rise from `from` to `to`. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  /** How much fine noise frays the edge. */
  readonly ragged?: number;
  readonly opacity?: number;
}

// A worker paints one chunk at a time, so every patch uses the same memory.
const image = new ImageData(CHUNK, CHUNK);
const data = image.data;
/** Where each pixel falls in the textures. */
const texels = new Uint32Array(PIXELS);

/** The pixels of one chunk, painted a coat at a time. */
export class Patch {
  constructor(
    { left, top }: ChunkPlace,
    readonly mesh: Mesh,
    private readonly grain: Grain,
  ) {
    const columns = Array.from({ length: CHUNK }, (_, x) => wrap(left + x, grain.width));
    for (let y = 0; y < CHUNK; y++) {
      const row = wrap(top + y, grain.height) * grain.width;
      for (let x = 0; x < CHUNK; x++) {
        texels[y * CHUNK + x] = row + (columns[x] ?? 0);
      }
    }
    data.fill(255);
  }

  fine(pixel: number): number {
    return this.grain.fine[texels[pixel] ?? 0] ?? 0;
  }

  ripple(pixel: number): number {
    return this.grain.ripple[texels[pixel] ?? 0] ?? 0;
  }

  clear([red, green, blue]: Rgb): void {
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      this.lay(pixel, red, green, blue, 1);
    }
  }

  /** Lays a texture over the whole chunk, with each channel times the tint's. */
  fill(texture: Texture, tint = UNTINTED): void {
    const [red, green, blue] = tint;
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const texel = (texels[pixel] ?? 0) * 4;
      data[pixel * 4] = (texture[texel] ?? 0) * red;
      data[pixel * 4 + 1] = (texture[texel + 1] ?? 0) * green;
      data[pixel * 4 + 2] = (texture[texel + 2] ?? 0) * blue;
    }
  }

  /** Lays a texture where the samples are high. */
  cover(texture: Texture, samples: Samples, edge: Edge, tint = UNTINTED): void {
    this.coat(samples, edge, (pixel, alpha) => this.layTexel(pixel, texture, tint, alpha));
  }

  /** Lays a plain colour where the samples are high. */
  stain([red, green, blue]: Rgb, samples: Samples, edge: Edge): void {
    this.coat(samples, edge, (pixel, alpha) => this.lay(pixel, red, green, blue, alpha));
  }

  /** Brightens each channel by the samples times its strength; negative samples darken. */
  light(samples: Samples, [red, green, blue]: Rgb): void {
    this.mesh.spread([samples], (values) => {
      for (let pixel = 0; pixel < PIXELS; pixel++) {
        const value = values[pixel] ?? 0;
        const at = pixel * 4;
        data[at] = (data[at] ?? 0) * (1 + value * red);
        data[at + 1] = (data[at + 1] ?? 0) * (1 + value * green);
        data[at + 2] = (data[at + 2] ?? 0) * (1 + value * blue);
      }
    });
  }

  lay(pixel: number, red: number, green: number, blue: number, alpha: number): void {
    const at = pixel * 4;
    const kept = 1 - alpha;
    data[at] = (data[at] ?? 0) * kept + red * alpha;
    data[at + 1] = (data[at + 1] ?? 0) * kept + green * alpha;
    data[at + 2] = (data[at + 2] ?? 0) * kept + blue * alpha;
  }

  private layTexel(pixel: number, texture: Texture, tint: Rgb, alpha: number): void {
    const at = (texels[pixel] ?? 0) * 4;
    const red = (texture[at] ?? 0) * tint[0];
    const green = (texture[at + 1] ?? 0) * tint[1];
    const blue = (texture[at + 2] ?? 0) * tint[2];
    this.lay(pixel, red, green, blue, alpha);
  }

  /** The chunk so far, on a canvas that strokes can be added to. */
  toCanvas(): OffscreenCanvasRenderingContext2D {
    const context = scratchCanvas(CHUNK, CHUNK);
    context.putImageData(image, 0, 0);
    return context;
  }

  /** Draws on the chunk as on a canvas, between two coats. */
  draw(strokes: (context: OffscreenCanvasRenderingContext2D) => void): void {
    const context = this.toCanvas();
    strokes(context);
    data.set(context.getImageData(0, 0, CHUNK, CHUNK).data);
  }

  private coat(samples: Samples, edge: Edge, paint: (pixel: number, alpha: number) => void): void {
    const { from, to, ragged = 0, opacity = 1 } = edge;
    const bare = from - ragged * 0.65;
    if (highest(samples) <= bare) {
      return;
    }
    this.mesh.spread([samples], (values) => {
      for (let pixel = 0; pixel < PIXELS; pixel++) {
        const value = values[pixel] ?? 0;
        if (value > bare) {
          paint(pixel, smoothstep(from, to, value + this.fine(pixel) * ragged) * opacity);
        }
      }
    });
  }
}
