import type { Signal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { siege } from "../../generated/protocol";
import { type Camera, centreOf, middleOf, type Point } from "../../map";
import { between, fromPlane, toPlane } from "../../map/geometry";
import { prefersStillness } from "../../map/motion";
import { distance } from "../scene/board";

/** The camera closes about two thirds of the gap in this time. */
const EASING_MS = 600;
/** In plane pixels. Nearer than this the camera rests, so that a still battle draws no frames. */
const NEAR_ENOUGH = 24;

/** Attackers within this many cells of a point are one wing. */
const WING = 12;
/** The camera leaves its wing for one that is this many cells nearer the keep. */
const CLEAR_LEAD = 8;
/** It looks this many cells ahead of them. */
const LOOK_AHEAD = 5;

/** Where the fighting is: just ahead of the leading wing, or of the one that was `watched`. */
export function focusOf({ troops, keep }: siege.Snapshot, watched?: Point): Point {
  const goal = middleOf(keep);
  const attackers = troops.filter(({ side }) => side === "attack");
  const living = attackers.filter(({ fell }) => fell === null);
  const places = (living.length > 0 ? living : attackers)
    .map(({ at }) => centreOf(at))
    .sort((a, b) => distance(a, goal) - distance(b, goal));
  const [leader] = places;
  if (!leader) {
    return goal;
  }
  const rival = watched && places.find((place) => distance(place, watched) < WING);
  const stays = rival && distance(rival, goal) < distance(leader, goal) + CLEAR_LEAD;
  const wing = places.filter((place) => distance(place, stays ? rival : leader) < WING);
  const van = wing.slice(0, 1 + wing.length / 2);
  const mean = (axis: "x" | "y") => van.reduce((sum, place) => sum + place[axis], 0) / van.length;
  const middle = { x: mean("x"), y: mean("y") };
  return between(middle, goal, LOOK_AHEAD / Math.max(distance(middle, goal), 2 * LOOK_AHEAD));
}

/** Keeps the camera on the fighting, until the player pans away. */
export function useFollow(
  camera: Camera,
  snapshot: siege.Snapshot,
  following: Signal<boolean>,
): void {
  const latest = useRef(middleOf(snapshot.keep));
  latest.current = useMemo(() => focusOf(snapshot, latest.current), [snapshot]);
  const over = snapshot.report !== null;

  useEffect(() => {
    if (!following.value) {
      return;
    }
    let left = camera.view.peek();
    let then = performance.now();
    let frame = requestAnimationFrame(ease);

    function ease(now: number): void {
      const view = camera.view.peek();
      const reframed =
        view.zoom !== left.zoom || view.width !== left.width || view.height !== left.height;
      if (!reframed && distance(view.centre, left.centre) > 1) {
        following.value = false;
        return;
      }
      const goal = toPlane(latest.current);
      const gap = distance(view.centre, goal);
      const still = prefersStillness();
      // At the end it moves even so, since the report may cover what is only just in view.
      if (still && !over) {
        camera.reveal(latest.current);
      } else if (gap > NEAR_ENOUGH + 1) {
        const eased = still ? 1 : 1 - Math.exp((then - now) / EASING_MS);
        const share = eased * (1 - NEAR_ENOUGH / gap);
        camera.jumpTo(fromPlane(between(view.centre, goal, share)));
      }
      left = camera.view.peek();
      then = now;
      frame = requestAnimationFrame(ease);
    }
    return () => cancelAnimationFrame(frame);
  }, [camera, following.value, over]);
}
