import assert from "node:assert/strict";
import { test } from "node:test";
import { cueOfOrder, cuesBetween } from "../../client/sound/cues";

const streets = (city: number, ...tones: string[]) => ({
  type: "streets_screen",
  town: { city },
  snapshot: { events: tones.map((tone, serial) => ({ tone, serial })) },
});

const siege = (cycle: number, blows_left: number, events = []) => ({
  type: "siege_screen",
  snapshot: { cycle, events, troops: [], works: [{ blows_left }] },
});

test("building is heard at every scale, and the passing of time is not", () => {
  assert.equal(cueOfOrder({ type: "city_order", command: { type: "build" } }), "build");
  assert.equal(cueOfOrder({ type: "siege_order", command: { type: "build" } }), "build");
  assert.equal(cueOfOrder({ type: "empire_order", command: { type: "work" } }), "build");
  assert.equal(cueOfOrder({ type: "city_order", command: { type: "pass_time" } }), undefined);
});

test("only fresh news of the same town is heard, and bad drowns good", () => {
  assert.deepEqual(cuesBetween(streets(1, "bad"), streets(1, "bad", "good")), ["tidings"]);
  assert.deepEqual(cuesBetween(streets(1), streets(1, "bad", "good")), ["alarm"]);
  assert.deepEqual(cuesBetween(streets(1), streets(2, "bad")), []);
});

test("a battle is heard as it goes forward, and a breach only once", () => {
  const shot = [{ cycle: 5, effect: "arrow" }];
  assert.deepEqual(cuesBetween(siege(0, 9), siege(1, 9)), ["charge"]);
  assert.deepEqual(cuesBetween(siege(4, 9), siege(5, 0, shot)), ["arrow", "breach"]);
  assert.deepEqual(cuesBetween(siege(5, 0, shot), siege(6, 0, shot)), []);
  assert.deepEqual(cuesBetween(siege(6, 9), siege(5, 0, shot)), []);
});
