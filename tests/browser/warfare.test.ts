import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clickTile,
  endTurns,
  ownCities,
  ownUnits,
  playUntil,
  tileOf,
  worldOf,
} from "./support/empire";
import { type Game, openGame } from "./support/game";
import { hoverCell, worldCell } from "./support/map";
import { preparedSave } from "./support/program";

/** A tile as the prepared saves name it. */
function uv(u: number, v: number) {
  return { x: 20 + u - v, y: 20 + u + v };
}

function unitPanel(game: Game) {
  return game.page.getByRole("region", { name: "Selected unit" });
}

/** Picks a unit out of the stack or the city on a tile. */
async function takeUp(game: Game, at, name: string) {
  await clickTile(game, at);
  await game.page.locator(".roster").getByRole("button", { name, exact: true }).first().click();
  await game.idle();
}

test("E-UNIT-2: a settler boards in port, crosses a strait and founds a city", async (t) => {
  const start = preparedSave(t, "strait");
  const game = await openGame(t, start);
  await takeUp(game, uv(0, 0), "Settler");
  await game.click("Board");
  await takeUp(game, uv(0, 0), "Galley");
  await unitPanel(game).getByText("1/2").waitFor();
  await clickTile(game, uv(2, 0), "right");
  assert.deepEqual(ownUnits(game, "settler")[0].at, uv(2, 0));

  await endTurns(game, 1);
  await takeUp(game, uv(2, 0), "Settler");
  await clickTile(game, uv(3, 0), "right");
  await endTurns(game, 1);
  await clickTile(game, uv(3, 0));
  await game.click("Found city");
  assert.deepEqual(ownCities(game)[1].at, uv(3, 0));
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("E-WAR-5, E-WAR-2: a catapult shoots, and a swordsman sees the odds and attacks", async (t) => {
  const game = await openGame(t, preparedSave(t, "field"));
  await takeUp(game, uv(2, 0), "Catapult");
  await clickTile(game, uv(3, 0), "right");
  await game.page
    .getByRole("log")
    .getByText(/catapult/i)
    .waitFor();

  await takeUp(game, uv(2, 0), "Swordsman");
  await hoverCell(game.page, worldCell(uv(3, 0)));
  await game.page.getByRole("tooltip").locator(".odds").waitFor();
  await clickTile(game, uv(3, 0), "right");
  assert.deepEqual(
    worldOf(game).sightings.map(({ deed }) => deed),
    ["bombard", "attack"],
  );
});

test("E-UNIT-1, E-LAND-6: all warriors are upgraded, and workers take their rarer jobs", async (t) => {
  const game = await openGame(t, preparedSave(t, "field"));
  await takeUp(game, uv(0, 0), "Warrior");
  await game.click("Upgrade all");
  assert.equal(ownUnits(game, "warrior").length, 0);
  assert.equal(worldOf(game).realm.gold, 400 - 2 * 90);

  await takeUp(game, uv(2, 0), "Swordsman");
  await game.click("Sentry");
  assert.equal(ownUnits(game, "swordsman")[0].own.activity, "sentry");
  for (const [v, key] of [
    [-1, "Shift+F"],
    [0, "Shift+P"],
    [1, "a"],
  ] as const) {
    await clickTile(game, uv(-2, v));
    await game.page.keyboard.press(key);
    await game.idle();
  }
  const { terrains } = game.wire.rules.empire;
  await playUntil(
    game,
    "a forest",
    () => terrains[tileOf(game, "terrain", uv(-2, 0))].key === "forest",
  );
  assert.equal(tileOf(game, "fortress", uv(-2, -1)), 1);
  assert.equal(ownUnits(game, "worker")[2].own.duty, "automatic");
});
