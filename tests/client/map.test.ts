import assert from "node:assert/strict";
import { test } from "node:test";
import { makeBoard, nearestCopy, OUTSIDE } from "../../client/map/board";
import { Camera, ZOOM_STEPS } from "../../client/map/camera";
import { facingOf } from "../../client/map/facings";
import { shoreField } from "../../client/map/ground/fields";
import { makeNoise } from "../../client/map/ground/noise";
import { Movers } from "../../client/map/movers";
import { viewportsOf } from "../../client/map/viewport";

const world = makeBoard({ layout: "staggered", width: 20, height: 12, wrapX: true });
const town = makeBoard({ layout: "square", width: 9, height: 7 });

test("E-MAP-1: a board numbers each of its cells once", () => {
  assert.equal(world.size, 120);
  for (const board of [world, town]) {
    for (let index = 0; index < board.size; index++) {
      const { x, y } = board.cell(index);
      assert.equal(board.index(x, y), index);
    }
  }
});

test("E-MAP-3: cells repeat past a wrapped edge, and none lie past another", () => {
  assert.equal(world.index(-1, 1), world.index(9, -9));
  assert.equal(world.index(-1, -1), OUTSIDE);
  assert.equal(town.index(9, 0), OUTSIDE);
  assert.deepEqual(nearestCopy(world, { x: 9, y: -9 }, { x: 0, y: 0 }), { x: -1, y: 1 });
});

test("zooming holds the point under the pointer, and stops at the last step", () => {
  const camera = new Camera({ x: 40, y: 40 }, 0.25);
  camera.fit(makeBoard({ layout: "square", width: 96, height: 96 }), 1280, 720, 1.5);
  const pointer = { x: 900, y: 200 };
  const held = camera.pointAt(pointer);
  for (let step = 0; step < 10; step++) {
    camera.zoomBy(1, pointer);
    const { x, y } = camera.pointAt(pointer);
    assert.ok(Math.hypot(x - held.x, y - held.y) < 1e-9);
  }
  assert.equal(camera.view.value.zoom, ZOOM_STEPS.at(-1));
});

test("the camera cannot leave the board", () => {
  const camera = new Camera({ x: 4, y: 4 }, 1);
  camera.fit(town, 800, 600, 1);
  camera.pan(0, 100_000);
  assert.deepEqual(camera.pointAt({ x: 400, y: 300 }), { x: 9, y: 7 });
});

test("a world narrower than the canvas is drawn as often as it takes to fill it", () => {
  const camera = new Camera({ x: 3, y: 3 }, 0.25);
  camera.fit(world, 1280, 720, 1);
  const starts = viewportsOf(camera.view.value, world).map(({ origin }) => origin.x);
  assert.deepEqual(starts, [-320, 0, 320, 640, 960, 1280]);
});

test("a pond of one cell stays water, and an islet of one cell stays land", () => {
  const middle = town.index(4, 3);
  const pond = new Float32Array(town.size).map((_, index) => Number(index === middle));
  const islet = pond.map((water) => 1 - water);
  assert.ok(shoreField(pond, town, 0.3)[middle] > 0.6);
  assert.ok(shoreField(islet, town, 0.3)[middle] < 0.4);
});

test("noise has no seam where the world wraps", () => {
  const noise = makeNoise(170, 85, world.period);
  for (let y = 0; y < 300; y += 37) {
    assert.ok(Math.abs(noise(-3, y) - noise(world.period.x - 3, y)) < 1e-9);
    assert.notEqual(noise(-3, y), noise(600, y));
  }
});

test("E-MAP-2: facings run clockwise from the top of the screen", () => {
  const steps = [
    [-1, -1],
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
  ];
  const facings = steps.map(([x, y]) => facingOf({ x: 0, y: 0 }, { x, y }));
  assert.deepEqual(facings, [0, 1, 2, 3, 4, 5, 6, 7]);
});

test("a figure glides to its place, undisturbed by updates that repeat it", () => {
  const movers = new Movers();
  movers.update([{ id: 1, x: 0, y: 0 }], 100, 0);
  assert.equal(movers.moving(0), false);
  movers.update([{ id: 1, x: 0, y: 2 }], 400, 1000);
  movers.update([{ id: 1, x: 0, y: 2 }], 400, 1100);
  const [halfWay] = movers.at(1200);
  assert.deepEqual([halfWay.y, halfWay.facing], [1, 5]);
  assert.ok(halfWay.stride > 0);
  assert.deepEqual(movers.at(2000), [{ id: 1, x: 0, y: 2, facing: 5, stride: 0 }]);
  assert.equal(movers.moving(2000), false);
});

test("a figure crosses the seam of the world by the short way", () => {
  const movers = new Movers({ board: world });
  movers.update([{ id: 1, x: 9, y: -9 }], 100, 0);
  movers.update([{ id: 1, x: 0, y: 0 }], 100, 0);
  const [{ x, y, facing }] = movers.at(50);
  assert.deepEqual([x, y, facing], [-0.5, 0.5, 2]);
});
