import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { clickTile, ownUnits, tileOf, tilesHeld, worldOf } from "./support/empire";
import { type Game, openGame } from "./support/game";
import { hoverCell } from "./support/map";
import { limes, preparedSave, scratch, summaryOf } from "./support/program";
import { report, siegeOf, startSiege } from "./support/siege";

/** The steps between the keep's centre and the nearest attacker. */
function distanceOfVan(game: Game): number {
  const { troops, keep } = siegeOf(game);
  const steps = ({ at }) => Math.max(Math.abs(at.x - keep.x - 2), Math.abs(at.y - keep.y - 2));
  return Math.min(...troops.filter(({ side }) => side === "attack").map(steps));
}

test("G-SIEGE-1 G-SIEGE-4 S-PLAY-4: an army breaches a city's wall, and the border moves", async (t) => {
  const start = preparedSave(t, "siege");
  const game = await openGame(t, start);
  const { player, cities } = worldOf(game);
  const city = cities.find(({ own }) => !own);
  const beyond = { x: city.at.x + 1, y: city.at.y + 1 };
  const held = tilesHeld(game);
  assert.notEqual(tileOf(game, "owner", beyond), player);

  await clickTile(game, ownUnits(game, "swordsman")[0].at);
  await game.click("Whole stack");
  await clickTile(game, city.at, "right");
  await game.button("Begin the siege").click();
  await game.page.getByRole("heading", { name: `Siege of ${city.name}` }).waitFor();
  await game.click("Pause");
  await game.page.getByRole("slider", { name: "Timeline" }).fill("0");
  await game.idle();
  assert.equal(siegeOf(game).width, 96);
  assert.equal(siegeOf(game).first_breach, null);
  assert.ok(distanceOfVan(game) > 20, "they form up far from the keep");

  await game.button("Speed 3").click();
  await report(game).waitFor();
  const { works, first_breach } = siegeOf(game);
  assert.equal(distanceOfVan(game), 0);
  assert.equal(works[first_breach.work].blows_left, 0);
  assert.match(await report(game).innerText(), /stormed the keep.*first breach.*Stone wall/s);

  await game.click("Back to the world");
  await game.click("Keep the city");
  assert.equal(tileOf(game, "owner", city.at), player);
  assert.equal(tileOf(game, "owner", beyond), player);
  assert.ok(tilesHeld(game) > held);
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("S-PLAY-3 S-FIELD-2: a siege stepped, watched or skipped ends the same", async (t) => {
  const start = join(scratch(t), "start.limes");
  const end = join(scratch(t), "end.limes");
  limes(["new", "siege", "--seed", "5", "-o", start]);
  limes(["run", start, "-o", end]);
  const game = await openGame(t);
  await startSiege(game, "Sandbox", 5);

  await game.click("One cycle");
  assert.equal(siegeOf(game).cycle, 1);
  assert.ok(siegeOf(game).troops.some(({ deed }) => deed === "stepped"));

  const { keep } = siegeOf(game);
  await game.click("Weight field");
  await hoverCell(game.page, { x: keep.x + 2, y: keep.y + 3 });
  await game.page.getByText("Weight to the keep: 1", { exact: true }).waitFor();
  await game.click("Weight field");

  await game.click("Skip to the end");
  const skipped = await report(game).innerText();
  assert.equal(await game.hash(), summaryOf(end).hash);

  await game.button("Watch again").click();
  await report(game).waitFor({ state: "detached" });
  await game.button("Speed 3").click();
  assert.equal(await report(game).innerText(), skipped);
  assert.equal(await game.hash(), summaryOf(end).hash);
});

test("S-PLAY-5 S-PLAY-4: the planner's plan is fought as found, and a won scenario leads to the next", async (t) => {
  const game = await openGame(t);
  await startSiege(game, "The stockade");
  await game.page.getByText("A robber chief").waitFor();
  assert.equal(await game.button("Castle").count(), 0);

  await game.click("Ask the planner");
  await game.page.getByLabel("Search").selectOption({ index: 0 });
  await game.button("Find a plan").click();
  await game.button("Use this plan").waitFor();
  const { best } = game.wire.screen.findings;
  await game.click("Use this plan");
  await game.click("Skip to the end");
  const { outcome, cycles } = siegeOf(game).report;
  assert.deepEqual({ outcome, cycles }, { outcome: best.outcome, cycles: best.cycles });

  const solution = readFileSync(
    new URL("../siege/solutions/attack-1.txt", import.meta.url),
    "utf8",
  );
  await game.click("Change the plan");
  await game.click("Copy or paste");
  await game.page.getByLabel("The design as text").fill(solution);
  await game.click("Use this text");
  await game.click("Skip to the end");
  await report(game).getByRole("heading", { name: "Victory" }).waitFor();

  await game.click("Next siege");
  await game.page.getByRole("heading", { name: "The hill fort" }).waitFor();
  await game.click("Menu");
  await game.click(/^Quit/);
  await game.click("New game");
  await game.click("Siege");
  await game.button("The stockade Won").waitFor();
  assert.equal(await game.button("The hill fort").getAttribute("aria-pressed"), "true");
});
