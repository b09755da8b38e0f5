import assert from "node:assert/strict";
import { test } from "node:test";
import { withChanges } from "../../client/connection/changes";

test("an empty path replaces the whole", () => {
  assert.deepEqual(withChanges(null, [{ path: [], value: { turn: 1 } }]), { turn: 1 });
  assert.equal(withChanges({ turn: 1 }, [{ path: [], value: null }]), null);
});

test("changes leave the old value alone, and what they miss keeps its identity", () => {
  const before = { map: { road: [0, 0, 0], owner: [1, 1, 2] }, units: [{ id: 4 }] };
  const after = withChanges(before, [
    { path: ["map", "road", "0"], value: 1 },
    { path: ["map", "road", "2"], value: 1 },
  ]);
  assert.deepEqual(after.map.road, [1, 0, 1]);
  assert.deepEqual(before.map.road, [0, 0, 0]);
  assert.equal(after.map.owner, before.map.owner);
  assert.equal(after.units, before.units);
  assert.equal(withChanges(before, []), before);
});
