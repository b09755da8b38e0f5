import { type Board, makeBoard } from "../board";
import { CELL_HEIGHT, CELL_WIDTH, centreOf, type Point, shortest, toPlane } from "../geometry";
import type { Viewport } from "../viewport";
import { CHUNK, type ChunkPlace, type Ground } from "./ground";
import { type Chunk, standBy } from "./stand-by";
import { paintChunk } from "./studio";

/** Two keep the worker busy, and few enough that a change of view is soon heeded. */
const MAX_IN_FLIGHT = 2;
/** Chunks kept beyond those in view, at a quarter of a megabyte each. */
const SPARE_CHUNKS = 160;

/** The middle of a changed cell, on the plane. */
interface Change extends Point {
  readonly reach: number;
}

/** The chunks of one ground: keeps them, draws them, and has the stale ones repainted. */
export class Layer {
  readonly board: Board;
  /** The least recently wanted comes first. */
  private readonly chunks = new Map<string, Chunk>();
  private readonly inFlight = new Set<Chunk>();
  /** The chunks in view from the middle outwards, and then a ring round them. */
  private wanted: Chunk[] = [];
  private shown = new Set<Chunk>();

  constructor(
    private ground: Ground,
    private readonly onPainted: () => void,
  ) {
    this.board = makeBoard(ground.shape);
  }

  /** Whether everything in view is painted and up to date. */
  get settled(): boolean {
    return [...this.shown].every((chunk) => !chunk.stale && !this.inFlight.has(chunk));
  }

  /** Whether `update` can take this ground, or it needs a layer of its own. */
  accepts({ worker, shape }: Ground): boolean {
    return worker === this.ground.worker && sameJson(shape, this.ground.shape);
  }

  update(ground: Ground): void {
    const before = this.ground;
    if (ground === before) {
      return;
    }
    this.ground = ground;
    const restyled = !sameJson(ground.style, before.style);
    const changes: Change[] = [];
    ground.cells.forEach((value, index) => {
      const old = before.cells[index] ?? 0;
      if (value !== old) {
        const cell = this.board.cell(index);
        const middle = ground.relief?.raised(centreOf(cell)) ?? centreOf(cell);
        changes.push({ ...toPlane(middle), reach: ground.reach(cell, old, value) });
      }
    });
    if (restyled || changes.length > 0) {
      for (const chunk of this.chunks.values()) {
        chunk.stale ||= restyled || changes.some((change) => this.touches(change, chunk));
      }
    }
  }

  draw(context: CanvasRenderingContext2D, viewports: readonly Viewport[]): void {
    const { width, height } = context.canvas;
    const ranked: { chunk: Chunk; rank: number }[] = [];
    const lastShown = [...this.shown];
    this.shown = new Set();
    for (const viewport of viewports) {
      for (const place of this.placesAround(viewport)) {
        const chunk = this.chunkAt(place);
        const x = viewport.origin.x + place.left;
        const y = viewport.origin.y + place.top;
        const inView = x < width && y < height && x + CHUNK > 0 && y + CHUNK > 0;
        if (inView) {
          chunk.picture ??= { image: standBy(place, this.ground, this.board, lastShown) };
          this.drawChunk(context, chunk, x, y);
          this.shown.add(chunk);
        }
        const fromMiddle = Math.hypot(x + (CHUNK - width) / 2, y + (CHUNK - height) / 2);
        ranked.push({ chunk, rank: inView ? fromMiddle : fromMiddle + width + height });
      }
    }
    this.wanted = ranked.sort((a, b) => a.rank - b.rank).map(({ chunk }) => chunk);
    this.evict();
    this.requestMore();
  }

  dispose(): void {
    this.wanted = [];
    this.shown.clear();
    for (const chunk of this.chunks.values()) {
      chunk.picture?.image?.close();
    }
  }

  /** On a board that wraps, the last chunk of a row or column is cut off at the seam. */
  private drawChunk(context: CanvasRenderingContext2D, chunk: Chunk, x: number, y: number): void {
    const { period } = this.board;
    const width = Math.min(CHUNK, period.x ? period.x * chunk.scale - chunk.left : CHUNK);
    const height = Math.min(CHUNK, period.y ? period.y * chunk.scale - chunk.top : CHUNK);
    if (chunk.picture?.image) {
      context.drawImage(chunk.picture.image, 0, 0, width, height, x, y, width, height);
    }
  }

  private placesAround({ visible, scale }: Viewport): ChunkPlace[] {
    const { period } = this.board;
    const lefts = chunkStarts(visible.left * scale, visible.right * scale, period.x * scale);
    const tops = chunkStarts(visible.top * scale, visible.bottom * scale, period.y * scale);
    return tops.flatMap((top) => lefts.map((left) => ({ left, top, scale })));
  }

  private chunkAt(place: ChunkPlace): Chunk {
    const key = `${place.scale} ${place.left} ${place.top}`;
    const chunk = this.chunks.get(key) ?? { ...place, stale: true };
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    return chunk;
  }

  private touches(change: Change, { left, top, scale }: Chunk): boolean {
    const { period } = this.board;
    const half = CHUNK / 2 / scale;
    const across = Math.abs(shortest(change.x - left / scale - half, period.x));
    const down = Math.abs(shortest(change.y - top / scale - half, period.y));
    const { reach } = change;
    return across < half + reach * CELL_WIDTH && down < half + reach * CELL_HEIGHT;
  }

  private evict(): void {
    for (const [key, chunk] of this.chunks) {
      if (this.chunks.size <= this.wanted.length + SPARE_CHUNKS) {
        return;
      }
      chunk.picture?.image?.close();
      this.chunks.delete(key);
    }
  }

  private requestMore(): void {
    for (const chunk of this.wanted) {
      if (chunk.stale && this.inFlight.size < MAX_IN_FLIGHT && !this.inFlight.has(chunk)) {
        this.repaint(chunk);
      }
    }
  }

  private async repaint(chunk: Chunk): Promise<void> {
    chunk.stale = false;
    this.inFlight.add(chunk);
    const picture = await paintChunk(this.ground, chunk);
    this.inFlight.delete(chunk);
    chunk.picture?.image?.close();
    chunk.picture = picture;
    if (this.shown.has(chunk)) {
      this.onPainted();
    }
    this.requestMore();
  }
}

/** Where the chunks that cover a span begin, with one more at each end. */
function chunkStarts(from: number, to: number, period: number): number[] {
  const starts: number[] = [];
  for (let start = (Math.floor(from / CHUNK) - 1) * CHUNK; start < to + CHUNK; start += CHUNK) {
    if (period === 0 || (start >= 0 && start < period)) {
      starts.push(start);
    }
  }
  return starts;
}

function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
