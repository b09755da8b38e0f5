import assert from "node:assert/strict";
import { test } from "node:test";
import { knownSpan } from "../../client/empire/scene/chart";
import { outlinesOf } from "../../client/empire/scene/paint/outline";

function cellsOf(...rows: string[]) {
  return rows.flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [{ x, y }] : [])));
}

function edgeCounts(...rows: string[]) {
  return outlinesOf(cellsOf(...rows))
    .map((loop) => loop.length)
    .sort((a, b) => a - b);
}

test("a realm has one frontier round it and one round each enclave", () => {
  assert.deepEqual(edgeCounts("###", "###"), [10]);
  assert.deepEqual(edgeCounts("###", "#.#", "###"), [4, 12]);
});

test("tiles that touch only at a corner have a frontier each", () => {
  assert.deepEqual(edgeCounts("#.", ".#"), [4, 4]);
});

test("the minimap keeps land that lies across the seam in one piece", () => {
  const known = [..."##.....###"].map((mark) => mark === "#");
  assert.deepEqual(knownSpan(known, true), { start: 7, length: 5 });
  assert.deepEqual(knownSpan(known, false), { start: 0, length: 10 });
});
