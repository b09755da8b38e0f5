// Holds the baked sprites to the rules and the code that name them.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TERRAINS } from "../../client/empire/scene/paint/cells";
import { DEPTH_OF, RELIEF, SOIL_OF } from "../../client/empire/scene/paint/terrains";
import { captures, filesIn, ROOT, rowsOf } from "./support/files";

const { sprites } = JSON.parse(readFileSync(join(ROOT, "client/assets/sprites.json"), "utf8"));

const FACINGS = 8;
const STEPS = 4;
const JOINTS = 16;

/** A sprite's name, and the fewest frames that it can be drawn with. */
type Need = [name: string, frames: number];

function formOf(fields: string) {
  return captures(fields, /^form = "(\w+)"/gm)[0];
}

function needsOfBuilding(key: string, fields: string): Need[] {
  const name = `building/${key}`;
  switch (formOf(fields)) {
    case "road":
    case "plaza":
      // Painted as ground, from a texture.
      return [];
    case "plot":
      return [["house/plot", 1]];
    case "wall":
      return [[name, JOINTS]];
    case "aqueduct":
      return [name, `${name}_dry`].map((each) => [each, JOINTS]);
    default:
      return [[name, 1]];
  }
}

function needsOfHouse(key: string, fields: string): Need[] {
  const merges = !/\bside = [2-9]/.test(fields);
  return [key, ...(merges ? [`${key}_merged`] : [])].map((name) => [`house/${name}`, 1]);
}

function needsOfWork(key: string, fields: string): Need[] {
  const name = `building/${key}`;
  switch (formOf(fields)) {
    case "building":
      // Looks as it does in the city.
      return [];
    case "wall":
    case "moat":
      return [name, `${name}_cracked`, `${name}_crumbling`].map((each) => [each, JOINTS]);
    case "gate":
    case "tower":
      return [
        [name, 1],
        [`damage/${key}`, 2 * (sprites[name]?.length ?? 1)],
      ];
    default:
      return [[name, 1]];
  }
}

const NEEDS: Record<string, (key: string, fields: string) => Need[]> = {
  "city/buildings": needsOfBuilding,
  "city/houses": needsOfHouse,
  "city/walkers": (key) => [[`walker/${key}`, FACINGS]],
  "city/goods": (key) => [
    [`goods/${key}`, 4],
    [`load/${key}`, FACINGS],
  ],
  "siege/works": needsOfWork,
  "siege/troops": (key) => [
    [`troop/${key}`, FACINGS * 6],
    [`falling/${key}`, FACINGS],
    [`fallen/${key}`, 1],
  ],
  "empire/units": (key) => [[`unit/${key}`, FACINGS * STEPS]],
  "empire/resources": (key) => [[`resource/${key}`, 1]],
};

for (const [table, needsOf] of Object.entries(NEEDS)) {
  test(`every row of ${table} has sprites of its own`, () => {
    const needs = rowsOf(table).flatMap(({ key, fields }) => needsOf(key, fields));
    assert.ok(needs.length > 0, "no rows were found");
    assert.deepEqual(
      needs.filter(([name, frames]) => (sprites[name]?.length ?? 0) < frames),
      [],
    );
  });
}

test("every terrain has a look of its own, made of textures and sprites that exist", () => {
  const looks = rowsOf("empire/terrains").map(({ key }) => {
    assert.ok(TERRAINS.includes(key), `${key} is not known to the map`);
    const [soil] = SOIL_OF[key] ?? [];
    const texture = join(ROOT, `client/assets/ground/${soil}.webp`);
    assert.ok(key in DEPTH_OF || existsSync(texture), `${key} has no ground`);
    const sprite = RELIEF.includes(key) && `world/${key}`;
    assert.ok(!sprite || sprites[sprite]?.length >= 3, `${key} has too few sprites`);
    return `${soil} ${DEPTH_OF[key]} ${sprite}`;
  });
  assert.ok(looks.length > 0, "no rows were found");
  assert.deepEqual([...new Set(looks)], looks);
});

test("a city is drawn in four sizes for every age, with and without walls", () => {
  const frames = 4 * rowsOf("empire/ages").length;
  assert.equal(sprites["world/city"].length, frames);
  assert.equal(sprites["world/walled_city"].length, frames);
});

test("what a town has many of comes in variants", () => {
  const common =
    /^(nature\/|house\/(?!.*palace)|building\/(well|garden|prefecture|engineer_post)$)/;
  const alike = Object.keys(sprites).filter((name) => common.test(name) && !sprites[name][1]);
  assert.deepEqual(alike, []);
});

test("every sprite that the client names in full exists", () => {
  const families = new Set(Object.keys(sprites).map((name) => name.split("/")[0]));
  const literal = new RegExp(`"((?:${[...families].join("|")})/\\w+)"`, "g");
  const named = filesIn("client", /\.tsx?$/).flatMap(({ text }) => captures(text, literal));
  assert.ok(named.length > 0, "no names were found");
  assert.deepEqual(
    named.filter((name) => !(name in sprites)),
    [],
  );
});
