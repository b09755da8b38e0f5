import type { Point } from "./geometry";

const USUAL_REM = 16;

/** CSS pixels to one pixel of a map's view, so that its lettering grows with the interface. */
export function mapUnit(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_REM;
}

/** Where an event on a map's canvas falls, in the view's pixels. */
export function viewPosition({ offsetX, offsetY }: MouseEvent): Point {
  const unit = mapUnit();
  return { x: offsetX / unit, y: offsetY / unit };
}

/** A length that is so many pixels in the smallest window, and grows with the interface. */
export function scaled(pixels: number): string {
  return `${pixels / USUAL_REM}rem`;
}
