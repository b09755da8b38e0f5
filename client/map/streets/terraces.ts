import type { Board } from "../board";
import { clamp, smoothstep } from "../geometry";
import type { Field } from "../ground/fields";
import type { ChunkPlace } from "../ground/ground";
import { blend, highest, Mesh, type Samples } from "../ground/mesh";
import { type Patch, PIXELS } from "../ground/patch";
import type { Texture } from "../ground/textures";

/** How tall a step in elevation is drawn, and how far its shadow falls, in plane pixels. */
const STEP_HEIGHT = 32;
const SHADOW_LENGTH = 46;
const PALEST_LEVEL = 5;

/**
 * Shows each step in elevation as a low cliff. Nothing is really raised: rock is painted wherever
 * the ground just up the screen is higher, and shadow wherever the ground to the left is.
 */
export function paintTerraces(
  patch: Patch,
  place: ChunkPlace,
  board: Board,
  elevation: Field,
  rock: Texture,
): void {
  if (highest(elevation) === 0) {
    return;
  }
  const shifted = (left: number, up: number) => {
    const corner = { left: place.left - left * place.scale, top: place.top - up * place.scale };
    return heightsOn(new Mesh({ ...place, ...corner }, board), elevation);
  };
  const here = heightsOn(patch.mesh, elevation);
  const above = shifted(0, STEP_HEIGHT / 2);
  const below = shifted(0, -STEP_HEIGHT / 2);
  const sunward = shifted(SHADOW_LENGTH, 0);
  const shade = blend(sunward, [here, -1]).map((rise) => clamp(rise, -0.25, 0.8));
  const paleness = here.map((level) => Math.min(level, PALEST_LEVEL));
  patch.light(blend(paleness, [shade, -17]), [0.036, 0.03, 0.022]);
  paintCliffs(patch, { above, below, shade }, rock);
}

function heightsOn(mesh: Mesh, elevation: Field): Samples {
  return blend(mesh.sample(elevation), [mesh.noise(40, 5), 0.3]);
}

function paintCliffs(
  patch: Patch,
  samples: Readonly<Record<"above" | "below" | "shade", Samples>>,
  rock: Texture,
): void {
  const { above, below, shade } = samples;
  patch.mesh.spread([above, below, shade], (tops, feet, shades) => {
    for (let pixel = 0; pixel < PIXELS; pixel++) {
      const rough = patch.fine(pixel);
      const top = (tops[pixel] ?? 0) + rough * 0.12;
      const foot = (feet[pixel] ?? 0) + rough * 0.12;
      const brink = Math.round(top) - 0.5;
      if (brink > foot) {
        const up = (top - brink) / (top - foot);
        const light = (0.52 + up * 0.55 + rough * 0.5) * (1 - (shades[pixel] ?? 0) * 0.45);
        patch.layTexel(pixel, rock, [light * 1.06, light, light * 0.88], smoothstep(0, 0.15, up));
      } else {
        // A step that faces away shows only its rim.
        const fromRim = Math.abs(top - Math.floor(top) - 0.5);
        patch.lay(pixel, 86, 74, 48, (1 - smoothstep(0.03, 0.12, fromRim)) * 0.55);
      }
    }
  });
}
