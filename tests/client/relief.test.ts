import assert from "node:assert/strict";
import { test } from "node:test";
import { reliefOf } from "../../client/map/relief";

const SIDE = 10;

/** A stepped pyramid: each ring of slope leads up to a terrace. */
function ringOf({ x, y }) {
  return Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y);
}
const level = (cell) => Math.floor(ringOf(cell) / 2 + 0.5);
const slopes = (cell) => ringOf(cell) === 1 || ringOf(cell) === 3;
const relief = reliefOf({ width: SIDE, height: SIDE, level, slopes });

test("a terrace lies level, and a slope leans from one to the next", () => {
  const across = [0.5, 1.5, 2.1, 2.9, 3.5, 4.5].map((x) => relief.levelAt({ x, y: 4.5 }));
  assert.deepEqual(across, [0, 0.5, 1, 1, 1.5, 2]);
});

test("every point of a hill is found again from where it is seen", () => {
  for (let x = 0.25; x < SIDE; x += 0.5) {
    for (let y = 0.25; y < SIDE; y += 0.5) {
      const seen = relief.seenAt(relief.raised({ x, y }));
      assert.ok(
        Math.hypot(seen.x - x, seen.y - y) < 0.01,
        `${x},${y} is seen at ${seen.x},${seen.y}`,
      );
    }
  }
});
