import assert from "node:assert/strict";
import { test } from "node:test";
import { balanced, toggled, withSum } from "../../client/empire/diplomacy/deal";

const gold = (amount: number) => ({ type: "gold_term", gold: amount });
const pottery = { type: "tech_term", tech: 0 };
const writing = { type: "tech_term", tech: 7 };

test("a term is toggled by its value, and a sum replaces the last", () => {
  assert.deepEqual(toggled([pottery], writing), [pottery, writing]);
  assert.deepEqual(toggled([pottery, writing], { ...pottery }), [writing]);
  assert.deepEqual(withSum([gold(5), pottery], "gold_term", 9), [pottery, gold(9)]);
  assert.deepEqual(withSum([gold(5)], "gold_term", Number.NaN), []);
});

test("balancing nets the gold of both sides, within each treasury", () => {
  const deal = { with: 1, gives: [], gets: [pottery, gold(10)] };
  const table = { can_give: [gold(50)], can_get: [gold(30)], refusal: null };
  const after = (gold_to_balance: number) => balanced(deal, { ...table, gold_to_balance });
  assert.deepEqual(after(25), { with: 1, gives: [gold(15)], gets: [pottery] });
  assert.deepEqual(after(500), { with: 1, gives: [gold(50)], gets: [pottery] });
  assert.deepEqual(after(-500), { with: 1, gives: [], gets: [pottery, gold(30)] });
});
