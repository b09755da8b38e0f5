import type { city } from "../../generated/protocol";
import { LEVELS_IN_A_CELL, type Painter, type Rgba } from "../../map";
import { scratchCanvas } from "../../map/canvas";
import { planColour } from "./colours";
import type { Sites } from "./sites";

/** A colour on each tile, as an image with `detail` pixels to a cell. */
export interface Wash {
  readonly image: ImageBitmap;
  readonly detail: number;
}

const FERTILE: Rgba = [255, 214, 70, 85];
const PLAN_OPACITY = 215;

/** With a pixel to each level, a tile's colour is raised with it by moving up and to the left. */
export function washOf(map: city.MapView, colourAt: (index: number) => Rgba | undefined): Wash {
  const detail = map.elevation.some((level) => level > 0) ? LEVELS_IN_A_CELL : 1;
  const pixels = new ImageData(map.width * detail, map.height * detail);
  map.elevation.forEach((level, index) => {
    const colour = colourAt(index);
    const left = (index % map.width) * detail - level;
    const top = Math.floor(index / map.width) * detail - level;
    if (colour && left >= 0 && top >= 0) {
      for (let y = top; y < top + detail; y++) {
        for (let x = left; x < left + detail; x++) {
          pixels.data.set(colour, (y * pixels.width + x) * 4);
        }
      }
    }
  });
  const context = scratchCanvas(pixels.width, pixels.height);
  context.putImageData(pixels, 0, 0);
  return { image: context.canvas.transferToImageBitmap(), detail };
}

export function drawWash(painter: Painter, wash: Wash | undefined): void {
  if (wash) {
    painter.wash(wash.image, { soft: false, detail: wash.detail });
  }
}

export function meadowWash(map: city.MapView): Wash {
  return washOf(map, (index) =>
    map.meadow[index] && map.terrain[index] !== "water" ? FERTILE : undefined,
  );
}

/** The footprints of flattened buildings. */
export function planWash(map: city.MapView, sites: Sites): Wash {
  return washOf(map, (index) => {
    const type = sites.get(index);
    return type && [...planColour(type), PLAN_OPACITY];
  });
}
