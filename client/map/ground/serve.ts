import type { ChunkPlace, Survey, WorkerReply, WorkerRequest } from "./ground";

export type PaintChunk = (place: ChunkPlace) => Promise<ImageBitmap | undefined>;

/** Makes this worker a painter of chunks. `prepare` is called once for each survey painted from. */
export function serveChunks<Style>(prepare: (survey: Survey<Style>) => PaintChunk): void {
  let survey: Survey<Style> | undefined;
  let paint: PaintChunk | undefined;
  let queue = Promise.resolve();

  async function paintOrReport(place: ChunkPlace): Promise<ImageBitmap | undefined> {
    try {
      paint ??= survey && prepare(survey);
      return await paint?.(place);
    } catch (error) {
      // Every request must be answered, or later replies would go to the wrong chunks.
      reportError(error);
      return undefined;
    }
  }

  async function answer(request: WorkerRequest<Style>): Promise<void> {
    if ("survey" in request) {
      survey = request.survey;
      paint = undefined;
    } else {
      const reply: WorkerReply = { image: await paintOrReport(request.paint) };
      postMessage(reply, { transfer: reply.image ? [reply.image] : [] });
    }
  }

  addEventListener("message", ({ data }: MessageEvent<WorkerRequest<Style>>) => {
    queue = queue.then(() => answer(data));
  });
}
