import { fetchImage } from "../assets";
import { scratchCanvas } from "../canvas";
import { makeNoise, type Noise } from "./noise";

/** Every ground texture is seamless, and this large on the plane. */
const PERIOD = { x: 512, y: 256 };

/** Fine detail that repeats with the textures, one number to a texel. */
export interface Grain {
  readonly width: number;
  readonly height: number;
  /** Roughens the edges between terrains. */
  readonly fine: Float32Array;
  readonly ripple: Float32Array;
}

/** RGBA texels. */
export type Texture = Uint8ClampedArray;

export interface Textures<Name extends string> {
  readonly grain: Grain;
  readonly texture: Readonly<Record<Name, Texture>>;
}

/** Gives the named textures at any scale, loading each file and making each scale only once. */
export function textureStore<Name extends string>(
  names: readonly Name[],
): (scale: number) => Promise<Textures<Name>> {
  const images = Promise.all(
    names.map(async (name) => ({ name, image: await fetchImage(`ground/${name}.webp`) })),
  );
  const scaled = new Map<number, Textures<Name>>();
  return async (scale) => {
    let textures = scaled.get(scale);
    if (!textures) {
      const grain = makeGrain(scale);
      const entries = (await images).map(({ name, image }) => [name, texelsOf(image, grain)]);
      textures = { grain, texture: Object.fromEntries(entries) };
      scaled.set(scale, textures);
    }
    return textures;
  };
}

function texelsOf(image: ImageBitmap, { width, height }: Grain): Texture {
  const context = scratchCanvas(width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height).data;
}

function makeGrain(scale: number): Grain {
  const width = PERIOD.x * scale;
  const height = PERIOD.y * scale;
  const tabulate = (noise: Noise) =>
    new Float32Array(width * height).map((_, texel) =>
      noise((texel % width) / scale, Math.floor(texel / width) / scale),
    );
  // Far out, detail is kept larger than a pixel, or it would only be speckle.
  const size = Math.max(1, 0.6 / scale);
  const noise = (across: number, down: number) => makeNoise(across * size, down * size, PERIOD);
  const [tufts, specks] = [noise(9, 4.5), noise(3, 1.7)];
  const [sway, waves, wavelets] = [noise(56, 28), noise(15, 2.8), noise(5, 1.6)];
  return {
    width,
    height,
    fine: tabulate((x, y) => tufts(x, y) * 0.75 + specks(x, y) * 0.55),
    ripple: tabulate((x, y) => waves(x + sway(x, y) * 40, y) + wavelets(x, y) * 0.5),
  };
}
