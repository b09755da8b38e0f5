// Paints the world's ground: soils, rivers and the sea.
import { type Board, makeBoard } from "../../../map/board";
import type { Rgb } from "../../../map/canvas";
import { blur, fieldOf, shoreField } from "../../../map/ground/fields";
import { BACKDROP, type Survey } from "../../../map/ground/ground";
import { blend, Mesh, type Samples } from "../../../map/ground/mesh";
import { Patch } from "../../../map/ground/patch";
import { serveChunks } from "../../../map/ground/serve";
import { cellsAround, layFlat } from "../../../map/ground/strokes";
import { type Texture, textureStore } from "../../../map/ground/textures";
import { paintWater, type Waters } from "../../../map/ground/water";
import { CORNERS, isRich, isWater, SIDES, type Terrain, terrainOf } from "./cells";
import { paintRivers, riverCourses } from "./rivers";
import { DEPTH_OF, SOIL_OF, SOILS } from "./terrains";

const NAMES = [...SOILS, "sand", "rock", "meadow"] as const;
const texturesAt = textureStore(NAMES);

const WATERS: Waters = { shallow: [84, 172, 164], middle: [42, 114, 142], deep: [26, 68, 108] };
const FOREST_FLOOR: Rgb = [44, 70, 34];

interface Job {
  readonly patch: Patch;
  readonly fields: ReturnType<typeof fieldsOf>;
  readonly texture: Readonly<Record<(typeof NAMES)[number], Texture>>;
  readonly broad: Samples;
  readonly rough: Samples;
}

serveChunks((survey: Survey) => {
  const board = makeBoard(survey.shape);
  const fields = fieldsOf(guessFringe(survey.cells, board), board);
  const landAt = (x: number, y: number) => survey.cells[board.index(x, y)] ?? 0;
  return async (place) => {
    const { grain, texture } = await texturesAt(place.scale);
    const mesh = new Mesh(place, board);
    const patch = new Patch(place, mesh, grain);
    const cells = cellsAround(place, 1);
    if (cells.every(({ x, y }) => landAt(x, y) === 0)) {
      patch.clear(BACKDROP);
      return patch.toCanvas().canvas.transferToImageBitmap();
    }
    const job = { patch, fields, texture, broad: mesh.noise(170), rough: mesh.noise(44, 1) };
    const shore = blend(mesh.sample(fields.shore), [job.broad, 0.12], [job.rough, 0.13]);
    paintSoils(job);
    paintCover(job, shore);
    const courses = riverCourses(cells, landAt, board);
    if (courses.length > 0) {
      patch.draw((pen) => {
        layFlat(pen, place);
        paintRivers(pen, courses);
      });
    }
    const depth = blend(mesh.sample(fields.depth), [job.broad, 0.1], [job.rough, 0.05]);
    paintWater(patch, { shore, depth, swell: job.rough }, WATERS);
    return patch.toCanvas().canvas.transferToImageBitmap();
  };
});

/** Lets known terrain run on into the dark, or every edge of the known world would be a shore. */
function guessFringe(cells: Uint32Array, board: Board): Uint32Array {
  const steps = [...SIDES, ...CORNERS];
  return cells.map((land, index) => {
    const { x, y } = board.cell(index);
    const beside = (step: { x: number; y: number }) => cells[board.index(x + step.x, y + step.y)];
    return land || (steps.map(beside).find(Boolean) ?? 0);
  });
}

function fieldsOf(cells: Uint32Array, board: Board) {
  const measure = (of: (terrain: Terrain) => number | boolean) =>
    fieldOf(cells, (land) => of(terrainOf(land)));
  const depth = measure((terrain) => DEPTH_OF[terrain] ?? 0);
  return {
    soils: SOILS.map((soil) => ({
      soil,
      field: measure((terrain) => SOIL_OF[terrain]?.[0] === soil && SOIL_OF[terrain][1]),
    })),
    wooded: measure((terrain) => terrain === "forest" || terrain === "jungle"),
    rocky: measure((terrain) => terrain === "mountains"),
    rich: fieldOf(cells, isRich),
    shore: shoreField(measure(isWater), board, 0.16),
    depth: blend(
      depth.map((value) => value / 2),
      [blur(depth, board), 0.5],
    ),
  };
}

/** Each soil shows where it outweighs those under it, so no third soil peeps between two. */
function paintSoils({ patch, fields, texture, broad, rough }: Job): void {
  const wander = blend(rough, [broad, 0.7]);
  let total: Samples = new Float32Array(rough.length);
  patch.fill(texture.grass);
  for (const { soil, field } of fields.soils) {
    const weights = patch.mesh.sample(field);
    total = blend(total, [weights, 1]);
    if (soil !== "grass") {
      const shares = weights.map((weight, node) => weight && weight / (total[node] ?? 1));
      patch.cover(texture[soil], blend(shares, [wander, 0.34]), {
        from: 0.36,
        to: 0.64,
        ragged: 0.3,
      });
    }
  }
  patch.light(blend(broad, [rough, 0.4]), [0.16, 0.11, 0.06]);
}

function paintCover({ patch, fields, texture, rough }: Job, shore: Samples): void {
  const frayed = (field: Float32Array) => blend(patch.mesh.sample(field), [rough, 0.4]);
  patch.cover(texture.meadow, frayed(fields.rich), {
    from: 0.55,
    to: 1,
    ragged: 0.5,
    opacity: 0.6,
  });
  patch.stain(FOREST_FLOOR, frayed(fields.wooded), {
    from: 0.3,
    to: 0.9,
    ragged: 0.3,
    opacity: 0.5,
  });
  patch.cover(texture.rock, frayed(fields.rocky), {
    from: 0.35,
    to: 0.9,
    ragged: 0.5,
    opacity: 0.8,
  });
  patch.cover(texture.sand, shore, { from: 0.3, to: 0.4, ragged: 0.1 });
}
