import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Point } from "./geometry";
import { prefersStillness } from "./motion";
import { scaled } from "./unit";

/** The last sight of the map that the player has left. */
interface Departure {
  readonly picture: Promise<ImageBitmap>;
  readonly way: "in" | "out";
  /** Where on the canvas the zoom holds still. */
  readonly about: Point | undefined;
}

let departure: Departure | undefined;

/** Changes scale by a request. The map that then opens is reached by zooming from this one. */
export async function passThrough(
  way: Departure["way"],
  request: () => Promise<boolean>,
  about?: Point,
): Promise<boolean> {
  const canvas = document.querySelector<HTMLCanvasElement>(".map-canvas");
  if (canvas && !prefersStillness()) {
    departure = { picture: createImageBitmap(canvas), way, about };
  }
  const passed = await request();
  if (!passed) {
    departure = undefined;
  }
  return passed;
}

/** Lies over a new map, and zooms away once that is painted (see map.css). */
export function Passage(): JSX.Element | null {
  const [left, setLeft] = useState(departure);
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    departure = undefined;
    left?.picture.then((picture) => {
      canvas.current?.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
    });
  }, []);
  if (!left) {
    return null;
  }
  const { way, about } = left;
  return (
    <canvas
      ref={canvas}
      class={`map-passage map-passage-${way}`}
      style={{ transformOrigin: about && `${scaled(about.x)} ${scaled(about.y)}` }}
      onAnimationEnd={({ animationName }) => animationName === "map-leave" && setLeft(undefined)}
    />
  );
}
