import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import {
  buildList,
  cityPanel,
  clickTile,
  endTurns,
  ownCities,
  ownUnits,
  startGame,
  tileOf,
  tilesHeld,
  worldOf,
} from "./support/empire";
import { type Game, openGame } from "./support/game";
import { limes, preparedSave, scratch, summaryOf } from "./support/program";

/** The page's game equals `start` played on with no browser, also after export and reload. */
async function assertMatchesHeadless(game: Game, start: string) {
  const expected = game.replayedHash(start);
  assert.notEqual(expected, summaryOf(start).hash);
  const exported = await game.exportGame();
  assert.equal(summaryOf(exported).hash, expected);

  const seen = worldOf(game);
  await game.click("Menu");
  await game.click("Quit to title");
  await game.openFile(exported);
  await game.page.reload();
  assert.equal(await game.hash(), expected);
  assert.deepEqual(worldOf(game), seen);
}

test("E-BORDER-3 E-VIEW-1: the capital's border grows as the tenth round closes", async (t) => {
  const start = join(scratch(t), "start.limes");
  limes(["new", "empire", "--seed", "7", "--size", "60", "-o", start]);
  const game = await openGame(t);
  await startGame(game, "Empire", 7, { World: 60 });

  await game.click("Found city");
  const [capital] = ownCities(game);
  const panel = cityPanel(game, capital);
  assert.match(await panel.innerText(), /Level 1.*1 ring of land.*\+1 a turn.*0 of 10/s);
  assert.equal(tilesHeld(game), 9);

  await endTurns(game, 9);
  assert.match(await panel.innerText(), /Level 1.*9 of 10 · 1 turn/s);
  assert.equal(tilesHeld(game), 9);

  await endTurns(game, 1);
  assert.match(await panel.innerText(), /Level 2.*2 rings of land.*10 of 100/s);
  assert.equal(tilesHeld(game), 21);
  await game.click("Close");
  assert.match(await game.page.getByRole("log").innerText(), /border/i);

  await assertMatchesHeadless(game, start);
});

test("E-BORDER-10 E-BORDER-11 E-BORDER-12: the horses pass to a rival", async (t) => {
  const start = preparedSave(t, "frontier");
  const game = await openGame(t, start);
  const { player } = worldOf(game);
  const [city] = ownCities(game);
  const [worker] = ownUnits(game, "worker");
  const pasture = worker.at;
  const connected = game.page.getByRole("list", { name: "Connected resources" });
  const workedTiles = () =>
    game.wire.lastAnswer("city_panel").citizens.map(({ tile }) => `${tile?.x},${tile?.y}`);

  await clickTile(game, city.at);
  assert.equal(tileOf(game, "owner", pasture), player);
  assert.match(await connected.innerText(), /Horses/);
  assert.match(await buildList(game).innerText(), /Horseman/);
  assert.ok(workedTiles().includes(`${pasture.x},${pasture.y}`));
  assert.equal(worker.own.activity, "working");

  await endTurns(game, 1);
  assert.ok(![player, null].includes(tileOf(game, "owner", pasture)));
  assert.doesNotMatch(await connected.innerText(), /Horses/);
  assert.doesNotMatch(await buildList(game).innerText(), /Horseman/);
  assert.ok(!workedTiles().includes(`${pasture.x},${pasture.y}`));
  assert.match(await cityPanel(game, city).innerText(), /content/);
  assert.equal(game.wire.lastAnswer("city_panel").mood.specialists, 0);

  await game.click("Close");
  await clickTile(game, pasture);
  const selected = game.page.getByRole("region", { name: "Selected unit" });
  assert.match(await selected.innerText(), /Worker.*Awaiting orders/is);

  await assertMatchesHeadless(game, start);
});
