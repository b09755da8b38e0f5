import { type Point, scatter } from "../geometry";
import { beatAt } from "../motion";
import type { Placed } from "./placed";

/** Where smoke or flame rises from, and how large it is. */
export type Source = Point & Pick<Placed, "lift" | "scale" | "nearer">;

const PHASES = 60;

/** A sprite that runs through its frames, out of step with its neighbours. */
export function looping(name: string, source: Source, now: number): Placed {
  const phase = scatter(Math.floor(source.x), Math.floor(source.y)) % PHASES;
  return { ...source, name, frame: beatAt(now) + phase };
}

export function smoke(source: Source, now: number): Placed {
  return looping("effect/smoke", source, now);
}

/** Flames, and the smoke over them. */
export function blaze(source: Source, now: number): Placed[] {
  const { lift = 0, scale = 1 } = source;
  return [looping("building/fire", source, now), smoke({ ...source, lift: lift + scale / 2 }, now)];
}
