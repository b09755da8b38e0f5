import type { Rgb } from "../canvas";
import { mix, smoothstep } from "../geometry";
import { highest, type Samples } from "./mesh";
import { type Patch, PIXELS } from "./patch";

export interface Waters {
  readonly shallow: Rgb;
  readonly middle: Rgb;
  readonly deep: Rgb;
}

// Levels of the shore field.
const WET_SAND = 0.38;
const WATERLINE = 0.49;
const BREAKERS = 0.58;
const OPAQUE = 0.68;
const FOAM_WIDTH = 0.018;

/**
 * Paints wet sand, surf and water from a shore field (see `shoreField`). `depth` runs from 0 for
 * shallow water to 1 for deep, and `swell` is noise that breaks up the second line of surf.
 */
export function paintWater(
  patch: Patch,
  { shore, depth, swell }: Readonly<Record<"shore" | "depth" | "swell", Samples>>,
  { shallow, middle, deep }: Waters,
): void {
  if (highest(shore) <= WET_SAND) {
    return;
  }
  patch.mesh.spread([shore, depth, swell], (levels, depths, swells) => {
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const level = levels[pixel] ?? 0;
      if (level <= WET_SAND) {
        continue;
      }
      if (level < OPAQUE) {
        patch.lay(pixel, 120, 100, 66, smoothstep(WET_SAND, WATERLINE, level) * 0.4);
      }
      const shelf = smoothstep(0, 0.55, depths[pixel] ?? 0);
      const abyss = smoothstep(0.45, 1, depths[pixel] ?? 0);
      const ripple = patch.ripple(pixel);
      const sheen = ripple * 17 + smoothstep(0.45, 0.7, ripple + (swells[pixel] ?? 0) * 0.2) * 34;
      patch.lay(
        pixel,
        mix(mix(shallow[0], middle[0], shelf), deep[0], abyss) + sheen * 0.8,
        mix(mix(shallow[1], middle[1], shelf), deep[1], abyss) + sheen,
        mix(mix(shallow[2], middle[2], shelf), deep[2], abyss) + sheen,
        smoothstep(WATERLINE - 0.02, WATERLINE, level) * 0.4 +
          smoothstep(WATERLINE, OPAQUE, level) * 0.6,
      );
      if (level < OPAQUE) {
        patch.lay(pixel, 245, 250, 245, foam(level, patch.fine(pixel), swells[pixel] ?? 0));
      }
    }
  });
}

function foam(level: number, fine: number, swell: number): number {
  const line = (at: number) => 1 - smoothstep(0, FOAM_WIDTH, Math.abs(level + fine * 0.025 - at));
  return line(WATERLINE) * 0.7 + line(BREAKERS) * smoothstep(-0.1, 0.3, swell + fine) * 0.45;
}
