import type { city } from "../../generated/protocol";
import { imageOf, type Painter, type Rgba } from "../../map";
import { indexOf, middleOf } from "./tiles";

const CLEAR: Rgba = [0, 0, 0, 0];
const FERTILE: Rgba = [255, 214, 70, 85];

/** By the engine's values: nothing, pipes, a well, a fountain. */
const WATERS: readonly Rgba[] = [
  CLEAR,
  [225, 235, 245, 70],
  [90, 200, 235, 100],
  [30, 100, 235, 100],
];

/** Desirability as strong as this has the full colour. */
const STRONG_APPEAL = 20;

/** The overlays that colour the ground. The others put a bar over each building. */
export function washOf(
  map: city.MapView,
  { overlay, values }: city.OverlayMap,
): ImageBitmap | undefined {
  const paint = (colourOf: (value: number) => Rgba) =>
    imageOf(map.width, map.height, (x, y) => colourOf(values[y * map.width + x] ?? 0));
  if (overlay === "water") {
    return paint((value) => WATERS[value] ?? CLEAR);
  }
  return overlay === "desirability" ? paint(appealColour) : undefined;
}

function appealColour(value: number): Rgba {
  const strength = Math.min(1, Math.abs(value) / STRONG_APPEAL);
  const alpha = value === 0 ? 0 : 50 + 140 * strength;
  return value > 0 ? [40, 170, 255, alpha] : [225, 45, 25, alpha];
}

export function meadowWash(map: city.MapView): ImageBitmap {
  return imageOf(map.width, map.height, (x, y) => {
    const index = y * map.width + x;
    return map.meadow[index] && map.terrain[index] !== "water" ? FERTILE : CLEAR;
  });
}

export function drawBars(painter: Painter, snapshot: city.Snapshot, shown: city.OverlayMap): void {
  for (const { footprint } of snapshot.buildings) {
    const share = (shown.values[indexOf(snapshot.map, footprint)] ?? -1) / 100;
    if (share >= 0 && painter.sees(footprint)) {
      const colour = shown.overlay === "food" ? "" : riskColour(share);
      painter.bar(middleOf(footprint), share, { width: 44, colour });
    }
  }
}

export function riskColour(share: number): string {
  if (share < 1 / 3) {
    return "#7cc94a";
  }
  return share < 2 / 3 ? "#ecc440" : "#e2503a";
}
