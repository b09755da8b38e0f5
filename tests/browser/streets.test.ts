import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { endTurns, worldOf } from "./support/empire";
import { type Game, openGame } from "./support/game";
import { clickCell, hoverCell } from "./support/map";
import { limes, moddedCampaign, OUTSIDE_DATA, scratch, skip } from "./support/program";
import { buildingsOf, buildVillage, findSite, pick, runUntil, streetsOf } from "./support/streets";

const ASCIBURGIUM = join(OUTSIDE_DATA, "caesar3/Asciburgium.map");
const SHACK = 2;
const WALKERS = ["immigrant", "carter", "buyer", "seller", "prefect", "engineer", "tax_collector"];

function shacks(game: Game) {
  return streetsOf(game).buildings.filter(({ level }) => level >= SHACK);
}

test("G-YEAR-2: a campaign city is built by hand and watched, and its tribute comes home", async (t) => {
  // At this price a village's tribute makes a gold within a few turns.
  const start = moddedCampaign(t, "[report]\ndenarii_per_gold = 100\n");
  const game = await openGame(t, start);
  const { page } = game;
  await game.click("Found city");
  await game.click("Enter the streets");
  await game.click("Take over");
  assert.equal(buildingsOf(game, "keep").length, 1);
  await pick(game, "Water");
  await game.button("Fountain").hover();
  await page.getByText("Needs the technology").waitFor();

  await buildVillage(game, findSite(streetsOf(game).map));
  assert.equal(buildingsOf(game, "house_plot").length, 25);
  const seen = await runUntil(game, () => game.wire.screen.town.ticks_left === 0);
  assert.deepEqual(
    WALKERS.filter((walker) => !seen.has(walker)),
    [],
  );
  assert.ok(shacks(game).length > 0);
  await page.getByText("This turn’s year is over").waitFor();
  await clickCell(page, shacks(game)[0].footprint);
  await page.getByText("A visit from a temple’s priest.").waitFor();

  await page.keyboard.press("m");
  await game.click("Raise: Tax rate");
  await game.click("Raise: Tax rate");
  assert.equal(streetsOf(game).money.tax_rate, 9);
  await page.keyboard.press("Escape");

  await game.click("Back to the world");
  const gold = () =>
    game.wire.screen.towns[0].report.find(({ subject }) => subject === "gold")?.amount ?? 0;
  for (let turn = 0; turn < 4 && gold() === 0; turn++) {
    await endTurns(game, 1);
  }
  assert.equal(gold(), 1);
  assert.equal(worldOf(game).realm.budget.tribute, 1);
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("C-BUILD-1: the ghost gives the cost or the reason, and clearing takes a building away", async (t) => {
  const start = join(scratch(t), "start.limes");
  limes(["new", "city", "-o", start, "--seed", "4"]);
  const game = await openGame(t, start);
  const { page } = game;
  const { map, money } = streetsOf(game);
  const middle = { x: map.width >> 1, y: map.height >> 1 };
  const tip = page.getByRole("tooltip");

  await pick(game, "Food", "Wheat farm");
  await hoverCell(page, middle);
  await tip.getByText("A farm must stand on meadow").waitFor();
  await clickCell(page, middle);
  await page.getByRole("alert").getByText("A farm must stand on meadow").waitFor();

  await page.keyboard.press("c");
  await tip.getByText("30 Dn").waitFor();
  await clickCell(page, middle);
  await clickCell(page, middle, { button: "right" });
  await clickCell(page, middle);
  await page.getByText("It has no road along any side.").waitFor();

  await game.click("Clear");
  await clickCell(page, middle);
  await game.idle();
  assert.deepEqual(streetsOf(game).buildings, []);
  assert.equal(streetsOf(game).money.treasury, money.treasury - 32);
});

test("a town grows on a real Caesar III scenario", { skip }, async (t) => {
  const game = await openGame(t, ASCIBURGIUM);
  await game.click("Play");
  await game.page.getByRole("heading", { name: "Asciburgium" }).waitFor();

  // Its meadows lie across the river from the road.
  await pick(game, "Roads", "Bridge");
  await clickCell(game.page, { x: 20, y: 54 });
  await game.idle();
  assert.ok(streetsOf(game).map.way.includes("bridge"));
  await buildVillage(game, findSite(streetsOf(game).map));
  await runUntil(game, () => shacks(game).length >= 3 && streetsOf(game).people.population >= 150);
  assert.ok(streetsOf(game).money.this_year.lines.taxes > 0);
  assert.equal(await game.hash(), game.replayedHash(ASCIBURGIUM));
});
