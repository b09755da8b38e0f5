import { clamp, jitter, type Point } from "../geometry";
import type { Field } from "../ground/fields";
import { blend, highest } from "../ground/mesh";
import type { Patch } from "../ground/patch";
import type { Texture } from "../ground/textures";
import type { Relief } from "../relief";

const PALEST_LEVEL = 5;
/** How far toward the sun a slope is felt, in cells. The sun stands to the left of the screen. */
const SUNWARD = { x: -0.22, y: 0.1 };
const CLEFTS_IN_A_CELL = 5;

/** Lays bare rock on the cliffs, and lights raised ground by the way that it faces. */
export function paintTerraces(patch: Patch, relief: Relief, cliffs: Field, rock: Texture): void {
  if (relief.highest === 0) {
    return;
  }
  const { mesh } = patch;
  const levels = mesh.survey((point) => relief.levelAt(point));
  if (highest(levels) === 0) {
    return;
  }
  const rough = mesh.noise(30, 5);
  const steepness = mesh.survey((point) => steepnessAt(relief, point));
  const cliff = mesh.sample(cliffs);
  const bare = cliff.map((share, node) => Math.min(share * 1.5, steepness[node] ?? 0));
  const face = blend(bare, [rough, 0.45]);
  patch.cover(rock, face, { from: 0.3, to: 0.5, ragged: 0.4 }, [1.12, 1.05, 0.93]);

  const shade = mesh.survey((point) => {
    const rise = relief.levelAt({ x: point.x + SUNWARD.x, y: point.y + SUNWARD.y });
    return clamp(rise - relief.levelAt(point), -0.2, 0.3);
  });
  const paleness = levels.map((level) => Math.min(level, PALEST_LEVEL));
  const crags = mesh
    .survey((point) => faceOf(relief, point))
    .map((light, node) => light * (bare[node] ?? 0));
  patch.light(blend(paleness, [shade, -22], [crags, 7]), [0.036, 0.032, 0.024]);
}

/** Levels climbed in a cell. */
function steepnessAt(relief: Relief, { x, y }: Point): number {
  const across = relief.levelAt({ x: x + 0.1, y }) - relief.levelAt({ x: x - 0.1, y });
  const down = relief.levelAt({ x, y: y + 0.1 }) - relief.levelAt({ x, y: y - 0.1 });
  return Math.hypot(across, down) * 5;
}

/** A rock face is dark at its foot and bright at its brow, with clefts that run down it. */
function faceOf(relief: Relief, point: Point): number {
  const level = relief.levelAt(point);
  const cleft = jitter(Math.round((point.x - point.y) * CLEFTS_IN_A_CELL), Math.floor(level * 2));
  return cleft * 1.2 - Math.sin(level * 2 * Math.PI) - 0.5;
}
