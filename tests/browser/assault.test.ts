import assert from "node:assert/strict";
import { test } from "node:test";
import { clickTile, endTurns, ownUnits, worldOf } from "./support/empire";
import { type Game, openGame } from "./support/game";
import { clickCell, worldCell } from "./support/map";
import { preparedSave } from "./support/program";
import { report, siegeOf, stroke, troopsOf, worksOf } from "./support/siege";
import { streetsOf } from "./support/streets";

function walledCity(game: Game) {
  return worldOf(game).cities.find(({ walls }) => walls);
}

async function doubleClick(game: Game, city) {
  await clickCell(game.page, worldCell(city.at), { clickCount: 2 });
  await game.idle();
}

async function approach(game: Game, city) {
  await clickTile(game, ownUnits(game, "swordsman")[0].at);
  await game.click("Whole stack");
  await clickTile(game, city.at, "right");
  await game.page.getByText(/^About \d+% to take the city$/).waitFor();
}

test("G-SIEGE-3 G-SIEGE-4: a neighbour is besieged by a plan, and the breach is still in its streets", async (t) => {
  const start = preparedSave(t, "assault");
  const game = await openGame(t, start);
  const { page } = game;
  const city = walledCity(game);
  await approach(game, city);
  await page.getByText("Your likely losses").waitFor();

  await game.click("Plan it");
  await page.getByRole("heading", { name: `Assault on ${city.name}` }).waitFor();
  assert.equal(await game.button("Skip to the end").count(), 0);
  await game.click("Ask the planner");
  await page.getByLabel("Search").selectOption({ index: 0 });
  await game.button("Find a plan").click();
  await game.click("Use this plan");
  await page.getByText("Your likely losses").waitFor();
  await game.click("Lower: Retreat");
  await game.click("Weigh this plan");
  await page.getByText(/^About \d+% to take the city$/).waitFor();
  const planned = troopsOf(game, "attack").map(({ at }) => at);

  await game.button("Storm the city").click();
  await game.click("Pause");
  await page.getByRole("slider", { name: "Timeline" }).fill("0");
  await game.idle();
  assert.deepEqual(
    troopsOf(game, "attack").map(({ at }) => at),
    planned,
  );
  await game.click("Skip to the end");
  await report(game).getByRole("heading", { name: "Victory" }).waitFor();
  const breaches = worksOf(game, "wall").filter(({ blows_left }) => blows_left === 0);
  assert.ok(breaches.length > 0);

  await game.click("Back to the world");
  await game.click("Keep the city");
  await doubleClick(game, city);
  await game.button("Defences").waitFor();
  const { map } = streetsOf(game);
  for (const { footprint } of breaches) {
    assert.equal(map.cover[footprint.y * map.width + footprint.x], "rubble");
  }
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("G-VIEW-1: a rival's town is seen from beside it, and remembered", async (t) => {
  const game = await openGame(t, preparedSave(t, "assault"));
  const city = walledCity(game);
  await doubleClick(game, city);
  await game.page.getByText("As your troops see it now").waitFor();
  const { works } = siegeOf(game);
  assert.ok(works.some(({ label }) => label.startsWith("house-")));
  await game.click("Back to the world");

  const { at } = ownUnits(game, "swordsman")[0];
  await clickTile(game, at);
  await game.click("Whole stack");
  await clickTile(game, { x: 2 * at.x - city.at.x, y: 2 * at.y - city.at.y }, "right");
  await endTurns(game, 1);
  await doubleClick(game, city);
  await game.page.getByText("As last seen in").waitFor();
  assert.deepEqual(siegeOf(game).works, works);
  await game.press("Escape");
  await game.button("End turn").waitFor();
});

test("G-SIEGE-3 S-PLAY-5: a campaign's town is fortified, its garrison posted and its castle tested", async (t) => {
  const game = await openGame(t, preparedSave(t, "beset"));
  await doubleClick(game, walledCity(game));
  await game.click("Defences");
  const funds = game.wire.screen.drill.treasury;
  await game.click("Pit");
  const furthestWall = Math.max(...worksOf(game, "wall").map(({ footprint }) => footprint.y));
  const outside = furthestWall - siegeOf(game).keep.y;
  await stroke(game, [-4, outside], [4, outside]);
  assert.ok(worksOf(game, "pit").length > 0);
  assert.ok(game.wire.screen.drill.treasury < funds);

  await game.click("Garrison");
  await game.click("Rule of thumb");
  assert.ok(troopsOf(game, "defence").length >= 60);
  await game.click("Undo");
  assert.equal(troopsOf(game, "defence").length, 0);

  await game.click("Test my castle");
  await game.page.getByLabel("Search").selectOption({ index: 0 });
  await game.button("Start the test").click();
  await game.button("Watch it").waitFor();
  assert.equal(game.wire.screen.findings.fought, 50);
});
