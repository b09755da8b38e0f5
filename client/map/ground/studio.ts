import { bundled } from "../assets";
import type { ChunkPlace, Ground, WorkerReply, WorkerRequest } from "./ground";

/** A worker that paints chunks. It outlives a screen, so its textures and compiled code do too. */
class Studio {
  private readonly worker: Worker;
  private readonly waiting: ((reply: WorkerReply) => void)[] = [];
  private surveyed: Ground | undefined;

  constructor(script: string) {
    this.worker = new Worker(bundled(script), { type: "module" });
    this.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.waiting.shift()?.(data);
    // A worker's exceptions reach the page by themselves, but its failure to load does not.
    this.worker.onerror = ({ message }) => message ?? reportError(`Cannot load ${script}`);
  }

  paint(ground: Ground, { left, top, scale }: ChunkPlace): Promise<WorkerReply> {
    if (ground !== this.surveyed) {
      const { shape, cells, style } = ground;
      this.surveyed = ground;
      this.send({ survey: { shape, cells, style } });
    }
    this.send({ paint: { left, top, scale } });
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private send(request: WorkerRequest): void {
    this.worker.postMessage(request);
  }
}

const studios = new Map<string, Studio>();

export function paintChunk(ground: Ground, place: ChunkPlace): Promise<WorkerReply> {
  const studio = studios.get(ground.worker) ?? new Studio(ground.worker);
  studios.set(ground.worker, studio);
  return studio.paint(ground, place);
}
