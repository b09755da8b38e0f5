import type { Board } from "../board";
import { imageOf, scratchCanvas } from "../canvas";
import { fromPlane } from "../geometry";
import { CHUNK, type ChunkPlace, type Ground } from "./ground";

export interface Chunk extends ChunkPlace {
  /** What is drawn for now: the worker's last painting, or a stand-by. */
  picture?: { readonly image: ImageBitmap | undefined };
  /** Whether the worker has yet to be asked for the ground as it now is. */
  stale: boolean;
}

const SAMPLES = 16;

/** A quick likeness of a chunk: a blur of cell colours, under whatever the last zoom showed. */
export function standBy(
  place: ChunkPlace,
  ground: Ground,
  board: Board,
  lastShown: readonly Chunk[],
): ImageBitmap {
  const blur = imageOf(SAMPLES, SAMPLES, (column, row) => {
    const { x, y } = fromPlane({
      x: (place.left + ((column + 0.5) * CHUNK) / SAMPLES) / place.scale,
      y: (place.top + ((row + 0.5) * CHUNK) / SAMPLES) / place.scale,
    });
    return ground.sketch(ground.cells[board.index(Math.floor(x), Math.floor(y))]);
  });
  const context = scratchCanvas(CHUNK, CHUNK);
  context.drawImage(blur, 0, 0, CHUNK, CHUNK);
  for (const { left, top, scale, picture } of lastShown) {
    if (scale !== place.scale && picture?.image) {
      const ratio = place.scale / scale;
      const x = Math.round(left * ratio - place.left);
      const y = Math.round(top * ratio - place.top);
      const side = Math.ceil(CHUNK * ratio);
      context.clearRect(x, y, side, side);
      context.drawImage(picture.image, x, y, side, side);
    }
  }
  return context.canvas.transferToImageBitmap();
}
