import type { Point } from "../geometry";

/** Which picture of a sprite to show, and in what colours. */
export interface Look {
  /** A name in sprites.json, such as "building/granary". */
  readonly name: string;
  /** Any whole number: it wraps round the frames. By default the place picks a variant. */
  readonly frame?: number;
  /** For a figure, instead of `frame`: 0 to 7, clockwise from the top of the screen. */
  readonly facing?: number;
  /** For a figure: how many walk cycles it has made. The fraction picks the step. */
  readonly stride?: number;
  /** The player's CSS colour, for the parts that bear it. */
  readonly colour?: string;
  /** A translucent CSS colour laid over the whole sprite. Each one used is cached. */
  readonly tint?: string;
  /** A multiple of the sprite's own size. Each one used is cached. */
  readonly scale?: number;
}

/** A sprite with its anchor, the middle of its footprint, at a point in cells. */
export interface Placed extends Look, Point {
  /** Height above the ground, in cells: 0.75 stands on a wall. A lifted sprite casts no shadow. */
  readonly lift?: number;
  /** Opacity. A translucent sprite casts no shadow. */
  readonly alpha?: number;
  /** Added to x + y when sorting: more is nearer the viewer. */
  readonly nearer?: number;
}
