import { type Board, nearestCopy } from "./board";
import { facingOf, SOUTH_EAST } from "./facings";
import { between, clamp, type Point } from "./geometry";

/** Where a figure has to go, in cells, with whatever else the caller wants to carry along. */
export interface Destination extends Point {
  readonly id: number | string;
  /** Which way it looks once it stands still. By default it keeps looking the way it went. */
  readonly facing?: number;
  /** Milliseconds that this figure takes to get there, if not the same as the others. */
  readonly duration?: number;
}

export interface Gait {
  readonly facing: number;
  readonly stride: number;
}

interface Track<Figure> {
  readonly figure: Figure;
  readonly from: Point;
  readonly start: number;
  readonly end: number;
  readonly facing: number;
  /** Cells walked before `from`. */
  readonly walked: number;
}

/** A figure that has further to go than this, in cells, is simply put there. */
const LONGEST_GLIDE = 12;
const CELLS_IN_A_STRIDE = 0.7;
/** A figure keeps its step this long after arriving, in case the next update is a little late. */
const LINGER_MS = 120;

/** Moves figures smoothly between the places that updates give them. */
export class Movers<Figure extends Destination> {
  private tracks = new Map<Destination["id"], Track<Figure>>();
  private lastArrival = -Infinity;

  /** On a `board` that wraps, figures take the short way over the seam. */
  constructor(private readonly options: { readonly board?: Board } = {}) {}

  /** Gives the whole cast: figures left out vanish, and new ones appear in place. */
  update(figures: Iterable<Figure>, duration: number, now = performance.now()): void {
    const tracks = new Map<Destination["id"], Track<Figure>>();
    for (const figure of figures) {
      const track = this.follow(figure, now, now + (figure.duration ?? duration));
      tracks.set(figure.id, track);
      this.lastArrival = Math.max(this.lastArrival, track.end);
    }
    this.tracks = tracks;
  }

  /** The figures as they stand at this moment. */
  at(now: number): (Figure & Gait)[] {
    return Array.from(this.tracks.values(), (track) => {
      const { figure, from, walked, facing } = track;
      if (now >= track.end + LINGER_MS) {
        return { ...figure, facing: figure.facing ?? facing, stride: 0 };
      }
      const place = placeOn(track, now);
      const stride = (walked + distance(from, place)) / CELLS_IN_A_STRIDE;
      return { ...figure, ...place, facing, stride };
    });
  }

  moving(now: number): boolean {
    return now < this.lastArrival + LINGER_MS;
  }

  private follow(figure: Figure, start: number, end: number): Track<Figure> {
    const track = this.tracks.get(figure.id);
    const { board } = this.options;
    const near = (point: Point) => (board ? nearestCopy(board, point, figure) : point);
    if (!track || distance(near(track.figure), figure) > LONGEST_GLIDE) {
      const facing = track?.facing ?? SOUTH_EAST;
      return { figure, from: figure, start, end: -Infinity, facing, walked: 0 };
    }
    if (distance(track.figure, figure) === 0) {
      return { ...track, figure };
    }
    const place = placeOn(track, start);
    const walked = track.walked + distance(track.from, place);
    const facing = facingOf(near(track.figure), figure);
    return { figure, from: near(place), start, end, facing, walked };
  }
}

function placeOn({ from, figure, start, end }: Track<Destination>, now: number): Point {
  const share = now >= end || end === start ? 1 : clamp((now - start) / (end - start), 0, 1);
  return between(from, figure, share);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(b.x - a.x, b.y - a.y);
}
