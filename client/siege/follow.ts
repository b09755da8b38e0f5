import type { Signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Camera, Point } from "../map";
import { between, fromPlane, toPlane } from "../map/geometry";
import { prefersStillness } from "../map/motion";

/** The camera closes about two thirds of the gap in this time. */
const EASING_MS = 600;
/** In plane pixels. Nearer than this the camera rests, so that a still battle draws no frames. */
const NEAR_ENOUGH = 24;

/** Keeps the camera on a moving point, until the player pans away. */
export function useFollow(camera: Camera, target: Point, following: Signal<boolean>): void {
  const latest = useRef(target);
  latest.current = target;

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
      if (prefersStillness()) {
        camera.reveal(latest.current);
      } else if (gap > NEAR_ENOUGH + 1) {
        const share = (1 - Math.exp((then - now) / EASING_MS)) * (1 - NEAR_ENOUGH / gap);
        camera.jumpTo(fromPlane(between(view.centre, goal, share)));
      }
      left = camera.view.peek();
      then = now;
      frame = requestAnimationFrame(ease);
    }
    return () => cancelAnimationFrame(frame);
  }, [camera, following.value]);
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
