import { type Painter, type Point, scatter } from "../../map";

const SPLASH_FRAMES = 6;

export interface Raised extends Point {
  readonly lift: number;
}

/** Something brief, drawn with how far along it is, from 0 to 1. */
export type Effect = (painter: Painter, progress: number) => void;

interface Playing {
  readonly effect: Effect;
  readonly start: number;
  readonly end: number;
}

export class Effects {
  private playing: Playing[] = [];

  add(effect: Effect, start: number, duration: number): void {
    this.playing.push({ effect, start, end: start + duration });
  }

  /** Forgets those that are over. */
  prune(now: number): void {
    this.playing = this.playing.filter(({ end }) => end > now);
  }

  moving(now: number): boolean {
    return this.playing.some(({ end }) => end > now);
  }

  draw(painter: Painter): void {
    for (const { effect, start, end } of this.playing) {
      if (painter.now >= start && painter.now < end) {
        effect(painter, (painter.now - start) / (end - start));
      }
    }
  }
}

export function missile(kind: "arrow" | "bolt" | "stone", from: Raised, to: Raised): Effect {
  return (painter, progress) => painter.missile(kind, from, to, progress);
}

export function splash(place: Point): Effect {
  return (painter, progress) =>
    painter.sprites([
      { name: "effect/oil", ...place, frame: Math.floor(progress * SPLASH_FRAMES) },
    ]);
}

/** Puffs that billow out from a point, rise and thin. `size` is about their reach, in cells. */
export function dust(centre: Raised, size: number, salt: number): Effect {
  const chance = (puff: number, use: number): number => scatter(puff, use, salt) / 2 ** 32;
  const puffs = Array.from({ length: Math.ceil(4 + 10 * size) }, (_, puff) => ({
    angle: 2 * Math.PI * chance(puff, 0),
    reach: size * (0.25 + 0.6 * chance(puff, 1)),
    rise: size * (0.1 + 0.8 * chance(puff, 2)),
  }));
  return (painter, progress) => {
    if (!painter.sees(centre, size)) {
      return;
    }
    const { context, zoom } = painter;
    const spread = Math.sqrt(progress);
    const radius = (22 + 30 * spread) * Math.sqrt(size) * zoom;
    for (const { angle, reach, rise } of puffs) {
      const place = {
        x: centre.x + Math.cos(angle) * reach * spread,
        y: centre.y + Math.sin(angle) * reach * spread,
      };
      const { x, y } = painter.toScreen(place, centre.lift + rise * spread);
      const cloud = context.createRadialGradient(x, y, 0, x, y, radius);
      cloud.addColorStop(0, `rgb(214 200 170 / ${0.75 * (1 - progress)})`);
      cloud.addColorStop(1, "rgb(214 200 170 / 0)");
      context.fillStyle = cloud;
      context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    }
  };
}
