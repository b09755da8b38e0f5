// Paints what lies over the world's hills and woods: roads, the fog and borders.
import { makeBoard } from "../../../map/board";
import { scratchCanvas } from "../../../map/canvas";
import { smoothstep } from "../../../map/geometry";
import { type Field, fieldOf } from "../../../map/ground/fields";
import { BACKDROP, CHUNK, type Survey } from "../../../map/ground/ground";
import { blend, highest, Mesh } from "../../../map/ground/mesh";
import { serveChunks } from "../../../map/ground/serve";
import { cellsAround, layFlat, type Pen } from "../../../map/ground/strokes";
import { paintBorders } from "./borders";
import { EXPLORED, IN_SIGHT, type VeilStyle } from "./cells";
import { paintRoads } from "./roads";

/** How much of the dark lies over land that is remembered but not in sight. */
const DIMMING = 0.32;

const fog = scratchCanvas(CHUNK, CHUNK);
const fogPixels = new ImageData(CHUNK, CHUNK);

serveChunks((survey: Survey<VeilStyle>) => {
  const board = makeBoard(survey.shape);
  const veilAt = (x: number, y: number) => survey.cells[board.index(x, y)] ?? 0;
  const unexplored = fieldOf(survey.cells, (cell) => !(cell & EXPLORED));
  const unseen = fieldOf(survey.cells, (cell) => !(cell & IN_SIGHT));
  return async (place) => {
    const pen = scratchCanvas(CHUNK, CHUNK);
    const cells = cellsAround(place, 2);
    layFlat(pen, place);
    paintRoads(pen, cells, veilAt, board);
    paintFog(pen, new Mesh(place, board), unexplored, unseen);
    paintBorders(pen, cells, veilAt, survey.style, place.scale);
    return pen.canvas.transferToImageBitmap();
  };
});

function paintFog(pen: Pen, mesh: Mesh, unexplored: Field, unseen: Field): void {
  const pastEdge = mesh.inset().map((cells) => 1 - smoothstep(-0.4, 0.7, cells));
  const hidden = blend(mesh.sample(unseen), [pastEdge, 1]);
  if (highest(hidden) === 0) {
    return;
  }
  const wisps = blend(mesh.noise(70, 3), [mesh.noise(26, 4), 0.5]);
  const clouds = blend(mesh.noise(520, 5), [mesh.noise(190, 6), 0.5], [wisps, 0.18]);
  const dark = blend(mesh.sample(unexplored), [pastEdge, 1], [wisps, 0.2]);
  const cover = dark.map((value, node) => {
    const dim = DIMMING * smoothstep(0.3, 0.8, (hidden[node] ?? 0) + (wisps[node] ?? 0) * 0.15);
    return dim + (1 - dim) * smoothstep(0.26, 0.9, value);
  });
  const { data } = fogPixels;
  const [red, green, blue] = BACKDROP;
  mesh.spread([cover, clouds], (alphas, tones) => {
    for (let pixel = 0; pixel < alphas.length; pixel++) {
      const light = 1.1 + (tones[pixel] ?? 0) * 0.45;
      data[pixel * 4] = red * light;
      data[pixel * 4 + 1] = green * light;
      data[pixel * 4 + 2] = blue * light;
      data[pixel * 4 + 3] = (alphas[pixel] ?? 0) * 255;
    }
  });
  fog.putImageData(fogPixels, 0, 0);
  pen.save();
  pen.resetTransform();
  pen.drawImage(fog.canvas, 0, 0);
  pen.restore();
}
