import type { Board } from "../board";
import { fromPlane, mix, type Point, smoothstep } from "../geometry";
import { FLAT } from "../relief";
import type { Field } from "./fields";
import { CHUNK, type ChunkPlace } from "./ground";
import { makeNoise } from "./noise";

/** One number for each node of a mesh. */
export type Samples = Float32Array;

/** Reused for every chunk, since allocating them would take longer than filling them. */
const buffers: Float32Array[] = [];

/**
 * A coarse grid of nodes over one chunk. Whatever varies smoothly is worked out at the nodes
 * alone, and spread to the pixels between them.
 */
export class Mesh {
  private readonly stepX: number;
  private readonly stepY: number;
  private readonly columns: number;
  /** Each node's place on the plane. */
  private readonly nodes: Point[] = [];
  /** The ground that is seen at each node, in cells. */
  private readonly points: Point[];
  /** For each node, the four cells whose middles surround it, and how far it lies between them. */
  private readonly around: Int32Array;
  private readonly shares: Float32Array;

  constructor(
    { left, top, scale }: ChunkPlace,
    private readonly board: Board,
    relief = FLAT,
  ) {
    this.stepX = scale < 0.7 ? 4 : 8;
    this.stepY = this.stepX / 2;
    this.columns = CHUNK / this.stepX + 1;
    for (let y = 0; y <= CHUNK; y += this.stepY) {
      for (let x = 0; x <= CHUNK; x += this.stepX) {
        this.nodes.push({ x: (left + x) / scale, y: (top + y) / scale });
      }
    }
    this.around = new Int32Array(this.nodes.length * 4);
    this.shares = new Float32Array(this.nodes.length * 2);
    this.points = this.nodes.map((node) => relief.seenAt(fromPlane(node)));
    this.points.forEach((point, index) => {
      const x = Math.floor(point.x - 0.5);
      const y = Math.floor(point.y - 0.5);
      this.around[index * 4] = board.nearestIndex(x, y);
      this.around[index * 4 + 1] = board.nearestIndex(x + 1, y);
      this.around[index * 4 + 2] = board.nearestIndex(x, y + 1);
      this.around[index * 4 + 3] = board.nearestIndex(x + 1, y + 1);
      this.shares[index * 2] = point.x - 0.5 - x;
      this.shares[index * 2 + 1] = point.y - 0.5 - y;
    });
  }

  /** A field, blended between the middles of cells. `square` keeps closer to the cells' shape. */
  sample(field: Field, { square = false } = {}): Samples {
    const { around, shares } = this;
    const samples = new Float32Array(this.nodes.length);
    const at = (corner: number) => field[around[corner] ?? 0] ?? 0;
    for (let node = 0; node < samples.length; node++) {
      let x = shares[node * 2] ?? 0;
      let y = shares[node * 2 + 1] ?? 0;
      if (square) {
        x = smoothstep(0.1, 0.9, x);
        y = smoothstep(0.1, 0.9, y);
      }
      const first = node * 4;
      samples[node] = mix(
        mix(at(first), at(first + 1), x),
        mix(at(first + 2), at(first + 3), x),
        y,
      );
    }
    return samples;
  }

  /** Noise with blobs that look round on the ground, `size` plane pixels across. */
  noise(size: number, salt = 0): Samples {
    const noise = makeNoise(size, size / 2, this.board.period, salt);
    return new Float32Array(this.nodes.map(({ x, y }) => noise(x, y)));
  }

  /** How far each node lies inside the board, in cells. */
  inset(): Samples {
    return this.survey((point) => Math.min(this.board.inset(point), 99));
  }

  /** A measure of the ground that is seen at each node. */
  survey(at: (point: Point) => number): Samples {
    return new Float32Array(this.points.map(at));
  }

  /** Calls `use` with each set of samples filled in to one value a pixel. They last only the call. */
  spread(sets: readonly Samples[], use: (...pixels: Float32Array[]) => void): void {
    const filled = sets.map((samples, slot) => {
      buffers[slot] ??= new Float32Array(CHUNK * CHUNK);
      return this.fillIn(samples, buffers[slot]);
    });
    use(...filled);
  }

  private fillIn(samples: Samples, pixels: Float32Array): Float32Array {
    const { stepX, stepY, columns } = this;
    let pixel = 0;
    for (let y = 0; y < CHUNK; y++) {
      const first = Math.floor(y / stepY) * columns;
      const share = (y % stepY) / stepY;
      let value = mix(samples[first] ?? 0, samples[first + columns] ?? 0, share);
      for (let node = first + 1; node < first + columns; node++) {
        const next = mix(samples[node] ?? 0, samples[node + columns] ?? 0, share);
        const slope = (next - value) / stepX;
        for (let x = 0; x < stepX; x++) {
          pixels[pixel++] = value + slope * x;
        }
        value = next;
      }
    }
    return pixels;
  }
}

/** The sum of samples, each times its weight. */
export function blend(base: Samples, ...terms: (readonly [Samples, number])[]): Samples {
  const sum = base.slice();
  for (const [samples, weight] of terms) {
    for (let node = 0; node < sum.length; node++) {
      sum[node] = (sum[node] ?? 0) + (samples[node] ?? 0) * weight;
    }
  }
  return sum;
}

export function highest(samples: Samples): number {
  let most = -Infinity;
  for (let node = 0; node < samples.length; node++) {
    most = Math.max(most, samples[node] ?? 0);
  }
  return most;
}
