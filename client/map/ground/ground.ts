import type { BoardShape } from "../board";
import type { Rgb, Rgba } from "../canvas";
import type { Cell } from "../geometry";
import type { Relief } from "../relief";

/** What shows where there is no ground. */
export const BACKDROP: Rgb = [20, 24, 30];

/** The side of a chunk, in device pixels. */
export const CHUNK = 256;

/** All that a worker needs to paint a layer. */
export interface Survey<Style = unknown> {
  readonly shape: BoardShape;
  /** One number for each cell, in the board's order. Only the painter knows what they mean. */
  readonly cells: Uint32Array;
  /** What holds for the whole layer, as JSON. Changing it repaints everything. */
  readonly style: Style;
}

/** A layer that is painted in chunks, off the main thread. Make a new one to change it. */
export interface Ground extends Survey {
  /** The bundled worker that paints it. */
  readonly worker: string;
  /** Raises the sprites, marks and clicks on it. Keep the object while the heights are unchanged. */
  readonly relief?: Relief;
  /** How far from its middle a change to a cell can alter the picture, in cell widths. */
  reach(cell: Cell, before: number, after: number): number;
  /** Whether ripples pass over a cell. */
  isWater?(cell: number): boolean;
  /** The rough colour of a cell, or of the outside, shown until the worker has painted it. */
  sketch(cell: number | undefined): Rgba;
}

/** A chunk's corner, in device pixels from the plane's origin, and its scale. */
export interface ChunkPlace {
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

export type WorkerRequest<Style = unknown> =
  { readonly survey: Survey<Style> } | { readonly paint: ChunkPlace };

/** Replies come in the order of the requests. A chunk that could not be painted has no image. */
export interface WorkerReply {
  readonly image: ImageBitmap | undefined;
}
