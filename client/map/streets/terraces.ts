import { smoothstep } from "../geometry";
import { blend, highest, lowest, type Samples } from "../ground/mesh";
import { type Patch, PIXELS } from "../ground/patch";
import type { Texture } from "../ground/textures";

/** The height of each node, and of the ground a little way towards the sun. */
export interface Relief {
  readonly height: Samples;
  readonly sunward: Samples;
}

/** Shows each step in elevation as a rocky bank, lit or shaded, with paler ground above it. */
export function paintTerraces(patch: Patch, relief: Relief, rough: Samples, rock: Texture): void {
  const { height, sunward } = relief;
  if (highest(height) === 0 && highest(sunward) === 0) {
    return;
  }
  if (highest(height) > lowest(height)) {
    const heights = patch.mesh.spread(blend(height, [rough, 0.22]));
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const level = (heights[pixel] ?? 0) + patch.fine(pixel) * 0.14;
      const rise = level - Math.floor(level);
      const bank = smoothstep(0.2, 0.3, rise) - smoothstep(0.66, 0.74, rise);
      if (bank > 0) {
        const shade = 0.62 + rise * 0.8 + Math.sin(rise * 38) * 0.07;
        patch.layTexel(pixel, rock, [shade * 1.08, shade, shade * 0.88], bank * 0.92);
      }
    }
  }
  const slope = blend(height, [sunward, -1]).map((fall) => Math.max(-1, Math.min(0.6, fall)));
  patch.light(blend(slope, [height.map((level) => Math.min(level, 5)), 0.11]), [0.42, 0.38, 0.28]);
}
