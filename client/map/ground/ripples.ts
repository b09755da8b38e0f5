import { type Board, OUTSIDE } from "../board";
import { scratchCanvas } from "../canvas";
import { CELL_HEIGHT, CELL_WIDTH, type Cell, jitter, scatter, toPlane } from "../geometry";
import { FLAT } from "../relief";
import type { Viewport } from "../viewport";
import type { Ground } from "./ground";

/** A wavelet swells, drifts and sinks in this many beats, and then its cell is calm for a while. */
const LIFE = 18;
const PERIOD = 24;
const SHAPES = 3;
// In plane pixels.
const WIDTH = 56;
const HEIGHT = 20;
const DRIFT = 7;
/** Far out, wavelets are drawn no smaller than at this scale, and on fewer cells. */
const LEAST_SCALE = 0.6;
/** Rows of raised water that may show from below the view. */
const RAISED_ROWS = 6;

/** Wavelets that come and go on the painted water, at one zoom. */
export class Ripples {
  private readonly pictures: ImageBitmap[];
  /** One cell in so many has a wavelet. */
  private readonly sparseness: number;

  constructor(readonly scale: number) {
    const size = Math.max(scale, LEAST_SCALE);
    this.sparseness = Math.round((size / scale) ** 2);
    this.pictures = Array.from({ length: SHAPES * LIFE }, (_, index) =>
      wavelet(Math.floor(index / LIFE), ((index % LIFE) + 0.5) / LIFE, size),
    );
  }

  draw(context: CanvasDrawImage, viewport: Viewport, waters: Waters, beat: number): void {
    const { ground, board } = waters;
    const { relief = FLAT } = ground;
    for (const { x, y } of cellsIn(viewport)) {
      const index = board.index(x, y);
      if (index === OUTSIDE || !ground.isWater?.(ground.cells[index] ?? 0)) {
        continue;
      }
      const time = beat + (scatter(index, 0) % PERIOD);
      const age = time % PERIOD;
      const wave = Math.floor(time / PERIOD);
      const picture = this.pictures[(scatter(index, wave) % SHAPES) * LIFE + age];
      const shown = age < LIFE && scatter(index, wave, 1) % this.sparseness === 0;
      // A board that wraps has a viewport for each copy, and each draws only its own cells.
      if (picture && shown && board.cell(index).x === x) {
        const place = {
          x: x + 0.5 + jitter(index, wave, 2) / 2,
          y: y + 0.5 + jitter(index, wave, 3) / 2,
        };
        const middle = toPlane(relief.raised(place));
        context.drawImage(
          picture,
          viewport.origin.x + Math.round(middle.x * this.scale - picture.width / 2),
          viewport.origin.y + Math.round(middle.y * this.scale - picture.height / 2),
        );
      }
    }
  }
}

interface Waters {
  readonly ground: Ground;
  readonly board: Board;
}

function* cellsIn({ visible }: Viewport): Generator<Cell> {
  const left = Math.floor((2 * visible.left) / CELL_WIDTH) - 1;
  const right = Math.ceil((2 * visible.right) / CELL_WIDTH) + 1;
  const top = Math.floor((2 * visible.top) / CELL_HEIGHT) - 2;
  const bottom = Math.ceil((2 * visible.bottom) / CELL_HEIGHT) + RAISED_ROWS;
  for (let row = top; row <= bottom; row++) {
    for (let column = left + ((left + row) & 1); column <= right; column += 2) {
      yield { x: (row + column) / 2, y: (row - column) / 2 };
    }
  }
}

/** A bright crest over a dark trough, and a lesser one behind it. `age` runs from 0 to 1. */
function wavelet(shape: number, age: number, scale: number): ImageBitmap {
  const pen = scratchCanvas(Math.ceil(WIDTH * scale), Math.ceil(HEIGHT * scale));
  pen.scale(scale, scale);
  pen.translate(WIDTH / 2 + (0.5 - age) * DRIFT, HEIGHT / 2 + (age - 0.5) * DRIFT * 0.6);
  const height = Math.sin(age * Math.PI);
  const reach = (11 + 3 * shape) * (0.7 + 0.5 * age);

  function crescent(x: number, y: number, half: number, colour: string): void {
    pen.beginPath();
    pen.moveTo(x - half, y);
    pen.bezierCurveTo(x - half / 3, y - 4, x + half / 4, y + 1, x + half, y - 1);
    pen.bezierCurveTo(x + half / 4, y + 3, x - half / 3, y - 1.4, x - half, y);
    pen.fillStyle = colour;
    pen.fill();
  }
  crescent(1, 4, reach, `rgb(10 50 80 / ${0.25 * height})`);
  crescent(0, 2, reach, `rgb(232 250 250 / ${0.6 * height})`);
  crescent(8 * (shape - 1) + 3, -3, reach * 0.55, `rgb(232 250 250 / ${0.4 * height})`);
  return pen.canvas.transferToImageBitmap();
}
