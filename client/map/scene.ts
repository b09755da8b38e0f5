import type { Ground } from "./ground/ground";
import type { Painter } from "./painter";
import type { Placed } from "./sprites/placed";

/** Everything that the map shows, in the order it is drawn. A new object asks for a new frame. */
export interface Scene {
  readonly ground: Ground;
  /** Marks on the ground, which sprites hide. */
  readonly under?: (painter: Painter) => void;
  /** What stands still. It is sorted by depth together with the figures. */
  readonly scenery?: readonly Placed[];
  /** What moves, asked for on each frame with the time of `performance.now()`. */
  readonly figures?: (now: number) => readonly Placed[];
  /** A translucent layer over the sprites, such as fog. */
  readonly veil?: Ground;
  /** Marks over everything. */
  readonly over?: (painter: Painter) => void;
  /** Frames follow one another for as long as this is true. */
  readonly moving?: (now: number) => boolean;
}
