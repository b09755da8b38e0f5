import { clamp, type Point } from "../geometry";
import type { Field } from "../ground/fields";
import { blend, type Samples } from "../ground/mesh";
import type { Patch } from "../ground/patch";
import type { Texture } from "../ground/textures";
import type { Relief } from "../relief";

const PALEST_LEVEL = 5;
/** How far toward the sun a slope is felt, in cells. The sun stands to the left of the screen. */
const SUNWARD = { x: -0.22, y: 0.1 };
const STRATA_IN_A_LEVEL = 3.3;

/** Lays bare rock on the cliffs, and lights raised ground by the way that it faces. */
export function paintTerraces(patch: Patch, relief: Relief, cliffs: Field, rock: Texture): void {
  if (relief.highest === 0) {
    return;
  }
  const { mesh } = patch;
  const rough = mesh.noise(30, 5);
  const levels = mesh.survey((point) => relief.levelAt(point));
  const steepness = mesh.survey((point) => steepnessAt(relief, point));
  const cliff = mesh.sample(cliffs);
  const bare = cliff.map((share, node) => Math.min(share * 1.5, steepness[node] ?? 0));
  const face = blend(bare, [rough, 0.45]);
  patch.cover(rock, face, { from: 0.3, to: 0.5, ragged: 0.4 }, [1.3, 1.2, 1.02]);

  const shade = mesh.survey((point) => {
    const rise = relief.levelAt({ x: point.x + SUNWARD.x, y: point.y + SUNWARD.y });
    return clamp(rise - relief.levelAt(point), -0.2, 0.3);
  });
  const paleness = levels.map((level) => Math.min(level, PALEST_LEVEL));
  const strata = strataOf(blend(levels, [rough, 0.4]), bare);
  patch.light(blend(paleness, [shade, -24], [strata, 3]), [0.036, 0.032, 0.024]);
}

/** Levels climbed in a cell. */
function steepnessAt(relief: Relief, { x, y }: Point): number {
  const across = relief.levelAt({ x: x + 0.1, y }) - relief.levelAt({ x: x - 0.1, y });
  const down = relief.levelAt({ x, y: y + 0.1 }) - relief.levelAt({ x, y: y - 0.1 });
  return Math.hypot(across, down) * 5;
}

function strataOf(levels: Samples, bare: Samples): Samples {
  return levels.map(
    (level, node) => Math.sin(level * STRATA_IN_A_LEVEL * 2 * Math.PI) * (bare[node] ?? 0),
  );
}
