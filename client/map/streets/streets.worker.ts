// Paints the ground of a city or a siege.
import { type Board, makeBoard } from "../board";
import type { Rgb } from "../canvas";
import { blur, fieldOf, shoreField } from "../ground/fields";
import { BACKDROP, type Survey } from "../ground/ground";
import { blend, highest, Mesh, type Samples } from "../ground/mesh";
import { Patch } from "../ground/patch";
import { serveChunks } from "../ground/serve";
import { type Texture, textureStore } from "../ground/textures";
import { paintWater, type Waters } from "../ground/water";
import { Relief } from "../relief";
import { type Climate, elevationOf, OUTSKIRTS, type Surface, surfaceOf } from "./surface";
import { paintTerraces } from "./terraces";

const NAMES = [
  "grass",
  "meadow",
  "dirt",
  "sand",
  "rock",
  "road",
  "plaza",
  "desert",
  "tundra",
] as const;
const texturesAt = textureStore(NAMES);

interface Palette {
  /** Whether grass grows only near water and on meadows. */
  readonly arid: boolean;
  /** What shows where the turf is thin. */
  readonly bare: "dirt" | "tundra";
  readonly grass: Rgb;
  readonly rock: Rgb;
  readonly sand: Rgb;
  readonly waters: Waters;
}

const PALETTES: Readonly<Record<Climate, Palette>> = {
  central: {
    arid: false,
    bare: "dirt",
    grass: [0.97, 0.96, 1],
    rock: [1, 0.96, 0.84],
    sand: [1, 1, 1],
    waters: { shallow: [78, 160, 150], middle: [48, 124, 138], deep: [34, 90, 120] },
  },
  northern: {
    arid: false,
    bare: "tundra",
    grass: [0.82, 0.89, 1.12],
    rock: [0.9, 0.95, 1],
    sand: [0.84, 0.84, 0.86],
    waters: { shallow: [84, 134, 134], middle: [52, 100, 120], deep: [34, 70, 98] },
  },
  desert: {
    arid: true,
    bare: "dirt",
    grass: [1.1, 1.02, 0.95],
    rock: [1.3, 1.12, 0.86],
    sand: [1.03, 1.02, 1],
    waters: { shallow: [84, 176, 160], middle: [46, 140, 150], deep: [30, 102, 132] },
  },
};

const DUNES: Rgb = [0.92, 0.91, 0.98];
const RANK_GRASS: Rgb = [58, 92, 40];

type Fields = ReturnType<typeof fieldsOf>;

/** What every coat of one chunk is painted with. */
interface Job {
  readonly patch: Patch;
  readonly fields: Fields;
  readonly palette: Palette;
  readonly texture: Readonly<Record<(typeof NAMES)[number], Texture>>;
  /** Noise the size of a few cells, and of half a cell. */
  readonly broad: Samples;
  readonly rough: Samples;
}

serveChunks((survey: Survey<Climate>) => {
  const board = makeBoard(survey.shape);
  const fields = fieldsOf(survey.cells, board);
  const relief = new Relief(survey.shape, Uint8Array.from(survey.cells, elevationOf));
  const palette = PALETTES[survey.style];
  return async (place) => {
    const { grain, texture } = await texturesAt(place.scale);
    const mesh = new Mesh(place, board, relief);
    const patch = new Patch(place, mesh, grain);
    const inset = mesh.inset();
    if (highest(inset) > -OUTSKIRTS) {
      const broad = blend(mesh.noise(230), [mesh.noise(640, 1), 0.6]);
      const job = { patch, fields, palette, texture, broad, rough: mesh.noise(56, 2) };
      paintTurf(job);
      paintBareGround(job);
      paintShore(job);
      paintPaving(job);
      paintTerraces(patch, relief, fields.cliff, texture.rock);
    }
    const outside = inset.map((cells) => -cells);
    patch.stain(BACKDROP, outside, { from: 0, to: 0.12, opacity: 0.4 });
    patch.stain(BACKDROP, outside, { from: 0, to: OUTSKIRTS });
    return patch.toCanvas().canvas.transferToImageBitmap();
  };
});

function fieldsOf(cells: Uint32Array, board: Board) {
  const where = (...surfaces: Surface[]) =>
    fieldOf(cells, (cell) => surfaces.includes(surfaceOf(cell)));
  const water = where("water");
  return {
    meadow: where("meadow"),
    trodden: where("dirt", "road", "plaza"),
    sand: where("sand"),
    rock: where("rock"),
    paved: where("road", "plaza"),
    plaza: where("plaza"),
    shore: shoreField(water, board, 0.3),
    damp: blur(water, board, 4),
    cliff: where("cliff"),
  };
}

function paintTurf({ patch, fields, palette, texture, broad, rough }: Job): void {
  const meadow = patch.mesh.sample(fields.meadow);
  // Open country is never a lawn: it has rank patches, and thin ones where the earth shows.
  const growth = blend(patch.mesh.noise(130, 3), [rough, 0.45], [broad, -0.6]);
  const thin = growth.map((value) => -value);
  patch.fill(palette.arid ? texture.desert : texture.grass, palette.arid ? DUNES : palette.grass);
  patch.cover(texture[palette.bare], thin, { from: 0.3, to: 0.8, ragged: 0.5, opacity: 0.6 });
  if (palette.arid) {
    const green = blend(meadow, [patch.mesh.sample(fields.damp), 3], [broad, 0.2], [rough, 0.2]);
    patch.cover(texture.grass, green, { from: 0.15, to: 0.6, ragged: 0.4 }, palette.grass);
  } else {
    patch.stain(RANK_GRASS, growth, { from: 0.22, to: 0.6, ragged: 0.7, opacity: 0.3 });
  }
  const fertile = blend(meadow, [rough, 0.3]);
  patch.cover(texture.meadow, fertile, { from: 0.25, to: 0.7, ragged: 0.4, opacity: 0.9 });
  patch.light(blend(broad, [rough, 0.4]), palette.arid ? [0.1, 0.11, 0.12] : [0.3, 0.15, 0.02]);
}

function paintBareGround({ patch, fields, palette, texture, broad, rough }: Job): void {
  const { mesh } = patch;
  const rock = blend(mesh.sample(fields.rock), [rough, 0.4]);
  patch.cover(texture.rock, rock, { from: 0.3, to: 0.9, ragged: 0.6, opacity: 0.75 }, palette.rock);
  const worn = blend(mesh.sample(fields.trodden), [rough, 0.3], [broad, 0.22]);
  patch.cover(texture.dirt, worn, { from: 0.2, to: 0.62, ragged: 0.35, opacity: 0.92 });
}

function paintShore({ patch, fields, palette, texture, broad, rough }: Job): void {
  const { mesh } = patch;
  const shore = blend(mesh.sample(fields.shore), [broad, 0.1], [rough, 0.06]);
  const beach = blend(shore, [mesh.sample(fields.sand), 0.45], [rough, 0.1]);
  patch.cover(texture.sand, beach, { from: 0.16, to: 0.3, ragged: 0.14 }, palette.sand);
  const offshore = blend(mesh.sample(fields.damp), [shore, 0.5], [broad, 0.08]);
  const depth = offshore.map((value) => (value - 0.7) / 0.8);
  paintWater(patch, { shore, depth, swell: rough }, palette.waters);
}

function paintPaving({ patch, fields, texture, rough }: Job): void {
  const paved = blend(patch.mesh.sample(fields.paved, { square: true }), [rough, 0.08]);
  patch.stain([84, 68, 46], paved, { from: 0.46, to: 0.62, ragged: 0.16, opacity: 0.35 });
  patch.cover(texture.road, paved, { from: 0.58, to: 0.68, ragged: 0.16, opacity: 0.95 });
  const plaza = patch.mesh.sample(fields.plaza, { square: true });
  patch.cover(texture.plaza, plaza, { from: 0.5, to: 0.58 });
}
