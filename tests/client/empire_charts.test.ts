import assert from "node:assert/strict";
import { test } from "node:test";
import { scriptOf } from "../../client/empire/replay/script";
import { layOut } from "../../client/empire/research/layout";
import { scatter } from "../../client/map/geometry";

test("E-TECH-2: the tree puts each technology in its age, after all it needs, and alone", () => {
  for (let seed = 0; seed < 50; seed++) {
    const techs = Array.from({ length: 60 }, (_, id) => ({
      age: Math.floor(id / 20),
      needs: id < 10 ? [] : [1, 2].map((salt) => scatter(seed, id, salt) % id),
    }));
    const { slots, ages } = layOut(techs, 3, 7);
    assert.equal(new Set(slots.map(({ column, row }) => `${column},${row}`)).size, techs.length);
    for (const [id, { age, needs }] of techs.entries()) {
      const { column, row } = slots[id];
      assert.ok(row >= 0 && row < 7);
      assert.ok(column >= ages[age].first && column < ages[age].first + ages[age].count);
      assert.ok(needs.every((need) => slots[need].column < column));
    }
  }
});

const move = (unit: number) => ({ deed: "move", unit });
const attack = (unit: number) => ({ deed: "attack", unit });
const outline = (acts) => acts.map(({ kind, deeds }) => `${kind} ${deeds.map(({ unit }) => unit)}`);

test("a replay keeps every fight in order, and only the marches that matter or lead to one", () => {
  const seen = [move(1), move(2), move(3), move(1), attack(1), attack(4), move(3), move(2)];
  const acts = scriptOf(seen, ({ unit }) => unit === 2);
  assert.deepEqual(outline(acts), ["march 1,2,1", "fight 1", "fight 4", "march 2"]);
  assert.deepEqual(
    scriptOf([move(3)], () => false),
    [],
  );
});

test("a long war is played faster than a skirmish", () => {
  const [alone] = scriptOf([attack(1)], () => true);
  const [first] = scriptOf(new Array(40).fill(attack(1)), () => true);
  assert.ok(first.ms < alone.ms / 2 && first.ms >= 400);
});
