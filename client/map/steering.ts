import { stepOf } from "../settings/keys";
import { wheel } from "../settings/preferences";
import type { Camera } from "./camera";
import type { Point } from "./geometry";
import { mapUnit, viewPosition } from "./unit";

const ARROWS = [
  { action: "pan-left", x: -1, y: 0 },
  { action: "pan-right", x: 1, y: 0 },
  { action: "pan-up", x: 0, y: -1 },
  { action: "pan-down", x: 0, y: 1 },
] as const;
/** Where the keyboard belongs to something other than the map. */
const KEY_OWNERS = "input, textarea, select, dialog, [role=dialog], [role=menu], [role=listbox]";

const PAN_PIXELS_A_MS = 0.9;
const LONGEST_FRAME_MS = 50;

/** A mouse wheel moves at least this far in a notch; a trackpad starts with less. */
const NOTCH = 40;
const PINCH_STEP = 25;
/** Wheel events closer together than this are one gesture, from one device. */
const GESTURE_GAP_MS = 180;

/** Told of a zoom in (1) or out (-1) that has no step left to take. */
export type ZoomPast = (way: number, about: Point | undefined) => void;

export interface KeySteering {
  /** Where to zoom about: the pointer, if it is over the map. */
  focus(): Point | undefined;
  arrowsPan(): boolean;
  readonly zoomPast: ZoomPast;
}

export function isForMap({ target, defaultPrevented }: KeyboardEvent): boolean {
  return !defaultPrevented && !(target instanceof Element && target.closest(KEY_OWNERS));
}

/** The keys that pan do so for as long as they are held. */
export function steerByKeys(camera: Camera, steering: KeySteering, signal: AbortSignal): void {
  // By the key's place, which a modifier pressed meanwhile does not change.
  const held = new Map<string, Point>();
  let panning = false;

  function pan(before: number, now: number): void {
    panning = held.size > 0 && !signal.aborted;
    if (!panning) {
      return;
    }
    const distance = Math.min(Math.max(now - before, 0), LONGEST_FRAME_MS) * PAN_PIXELS_A_MS;
    for (const { x, y } of held.values()) {
      camera.pan(x * distance, y * distance);
    }
    requestAnimationFrame((next) => pan(now, next));
  }

  function press(event: KeyboardEvent): void {
    if (!isForMap(event)) {
      return;
    }
    const arrow = ARROWS.find(({ action }) => stepOf(event, action));
    const zoom = stepOf(event, "zoom-in") - stepOf(event, "zoom-out");
    if (arrow && steering.arrowsPan()) {
      event.preventDefault();
      held.set(event.code, arrow);
      if (!panning) {
        pan(event.timeStamp - LONGEST_FRAME_MS / 2, event.timeStamp);
      }
    } else if (zoom && camera.canZoom(zoom)) {
      camera.zoomBy(zoom, steering.focus());
    } else if (zoom && !event.repeat) {
      steering.zoomPast(zoom, steering.focus());
    }
  }

  addEventListener("keydown", press, { signal });
  addEventListener("keyup", ({ code }) => held.delete(code), { signal });
  addEventListener("blur", () => held.clear(), { signal });
}

/** A mouse wheel or a pinch zooms about the pointer; two fingers on a trackpad pan. */
export function steerByWheel(
  canvas: HTMLElement,
  camera: Camera,
  zoomPast: ZoomPast,
  signal: AbortSignal,
): void {
  let lastEvent = -Infinity;
  let trackpad = false;
  let turned = 0;
  let stepped = false;

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    if (event.timeStamp - lastEvent > GESTURE_GAP_MS) {
      trackpad = inPixels && (event.deltaX !== 0 || Math.abs(event.deltaY) < NOTCH);
      turned = 0;
      stepped = false;
    }
    lastEvent = event.timeStamp;
    // Browsers report a pinch as the wheel with Control held.
    const pans = wheel.value === "guess" ? trackpad : wheel.value === "pan";
    const unit = mapUnit();
    const pixels = inPixels ? 1 : NOTCH;
    if (pans && !event.ctrlKey) {
      camera.pan((event.deltaX * pixels) / unit, (event.deltaY * pixels) / unit);
      return;
    }
    turned += event.deltaY * pixels;
    if (Math.abs(turned) >= (trackpad ? PINCH_STEP : NOTCH)) {
      const way = -Math.sign(turned);
      const about = viewPosition(event);
      // A spin of the wheel stops at the last step, and only the next one goes beyond it.
      if (camera.canZoom(way)) {
        camera.zoomBy(way, about);
      } else if (!stepped) {
        zoomPast(way, about);
      }
      stepped = true;
      turned = 0;
    }
  }

  canvas.addEventListener("wheel", turn, { signal, passive: false });
}
