import assert from "node:assert/strict";
import { test } from "node:test";
import {
  build,
  cityPanel,
  clickTile,
  endTurns,
  ownCities,
  ownUnits,
  playUntil,
  startGame,
  tileOf,
  tilesHeld,
  worldOf,
} from "./support/empire";
import { type Game, openGame } from "./support/game";
import { hoverCell, type Point, worldCell } from "./support/map";
import { modOf, newGameFile, preparedSave, summaryOf } from "./support/program";

function tilesExplored(game: Game): number {
  return worldOf(game).map.sight.filter((sight) => sight !== "unexplored").length;
}

/** The player's own open land, with nobody on it, just so many steps from a tile. */
function openLandAt(game: Game, from: Point, steps: number): Point {
  const { terrains } = game.wire.rules.empire;
  const { player, units, shape } = worldOf(game);
  for (let dx = -2 * steps; dx <= 2 * steps; dx++) {
    for (const side of [1, -1]) {
      const tile = {
        x: (from.x + dx + shape.width) % shape.width,
        y: from.y + side * (2 * steps - Math.abs(dx)),
      };
      const terrain = terrains[tileOf(game, "terrain", tile)];
      const own = tileOf(game, "owner", tile) === player;
      const taken = units.some(({ at }) => at.x === tile.x && at.y === tile.y);
      if (own && !taken && terrain.depth === "land" && terrain.move === 1) {
        return tile;
      }
    }
  }
  throw new Error(`There is no open land ${steps} steps from ${from.x},${from.y}`);
}

/** Picks a unit out of the city that built it. */
async function takeUp(game: Game, city, name: string) {
  await clickTile(game, city.at);
  await cityPanel(game, city).getByRole("button", { name, exact: true }).first().click();
  await game.idle();
}

test("a campaign from the title: found, build a road, study, produce, explore, settle", async (t) => {
  const game = await openGame(t);
  await startGame(game, "Campaign", 7, { World: 60, Rivals: 2 });
  assert.equal(worldOf(game).players.filter(({ barbarian }) => !barbarian).length, 3);

  await game.click("Found city");
  const [capital] = ownCities(game);
  await build(game, "Warrior");
  await game.click("Close");

  const field = openLandAt(game, capital.at, 1);
  await clickTile(game, field, "right");
  assert.deepEqual(ownUnits(game, "worker")[0].at, field);
  await game.click("Choose what to study");
  await game.click(/^Pottery/);
  await endTurns(game, 1);
  await game.click("Road");
  await playUntil(game, "a road", () => tileOf(game, "road", field));

  await playUntil(game, "a warrior", () => ownUnits(game, "warrior")[0]);
  await game.click(`${capital.name} builds nothing`);
  await build(game, "Settler");
  await game.click("Close");
  const explored = tilesExplored(game);
  await takeUp(game, capital, "Warrior");
  await game.click("Explore");

  await playUntil(game, "a settler", () => ownUnits(game, "settler")[0]);
  assert.ok(tilesExplored(game) > 2 * explored);
  assert.ok(tilesHeld(game) > 9);
  const { techs } = game.wire.rules.empire;
  assert.ok(worldOf(game).realm.techs.some((tech) => techs[tech].key === "pottery"));

  const site = openLandAt(game, capital.at, 2);
  await takeUp(game, capital, "Settler");
  await game.click("Go to");
  await clickTile(game, site);
  await playUntil(game, "the march", () => ownUnits(game, "settler")[0].own.needs_orders);
  await clickTile(game, site);
  await game.click("Found city");
  assert.deepEqual(ownCities(game)[1].at, site);

  const start = newGameFile(t, "campaign", "--players", "3");
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("E-DIP-1 E-CITY-7 E-WIN-2: declare war, take the last city, and win by conquest", async (t) => {
  const start = preparedSave(t, "conquest");
  const game = await openGame(t, start);
  const target = worldOf(game).cities.find(({ own }) => !own);

  await game.click("Whole stack");
  await hoverCell(game.page, worldCell(target.at));
  await game.page
    .getByRole("tooltip")
    .getByText(/\d+% chance to win/)
    .waitFor();
  await clickTile(game, target.at, "right");
  await game.click("Cancel");
  assert.equal(await game.hash(), summaryOf(start).hash, "thinking better of it changes nothing");

  await clickTile(game, target.at, "right");
  await game.click("Declare war and attack");
  await game.click("Keep the city");
  assert.equal(tileOf(game, "owner", target.at), worldOf(game).player);

  await endTurns(game, 1);
  const ending = game.page.getByRole("dialog", { name: "The game is over" });
  assert.match(await ending.innerText(), /Victory.*no rival is left/is);
  await game.click("Look at the world");
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("E-WIN-4 E-WIN-5: at the time limit the highest score wins", async (t) => {
  const mod = modOf(t, { "empire/short.toml": "[calendar]\nturn_limit = 3\n" });
  const game = await openGame(t, newGameFile(t, "campaign", "--mod", mod));
  await game.click("Found city");
  await endTurns(game, 3);

  const { winner, players, player } = worldOf(game);
  assert.equal(winner.victory, "time");
  assert.equal(players[winner.player].score, Math.max(...players.map(({ score }) => score)));
  const ending = game.page.getByRole("dialog", { name: "The game is over" });
  assert.match(await ending.innerText(), winner.player === player ? /Victory/i : /Defeat/i);
  const civilizations = players.filter(({ barbarian }) => !barbarian);
  assert.equal(await ending.getByRole("rowheader").count(), civilizations.length);
  await game.click("Quit to title");
  await game.button("New game").waitFor();
});

test("an illegal order says why, and changes nothing", async (t) => {
  const game = await openGame(t, newGameFile(t, "empire"));
  const alert = (text: string) => game.page.getByRole("alert").getByText(text).waitFor();
  await game.click("Found city");
  const [capital] = ownCities(game);
  const before = await game.hash();

  // This one reaches the engine as a command; the next is barred in the unit's list of orders.
  await clickTile(game, { x: capital.at.x + 3, y: capital.at.y + 1 });
  await alert("That tile is outside your borders.");
  await game.click("Close");
  await game.page.keyboard.press("r");
  await alert("A city’s own tile needs no work.");

  assert.equal(await game.hash(), before);
});

test("the keys step a unit, set the rates and end the turn", async (t) => {
  const game = await openGame(t, preparedSave(t, "conquest"));
  const { press } = game;
  const [first, second] = ownUnits(game);
  await game.idle();
  await press("Numpad4");
  await press("Home");
  await press("f");
  const [west, northWest, fortified] = ownUnits(game);
  assert.deepEqual(west.at, { x: first.at.x - 2, y: first.at.y });
  assert.deepEqual(northWest.at, { x: second.at.x - 1, y: second.at.y - 1 });
  assert.equal(fortified.own.activity, "fortified");

  await press("F1");
  await game.page.getByRole("slider", { name: "Luxury" }).press("End");
  await press("Escape");
  assert.deepEqual(worldOf(game).realm.rates, { science: 0, luxury: 100 });

  await press("Shift+Enter");
  assert.equal(worldOf(game).turn, 1);
});

test("E-TURN-2: two people take turns, and neither sees the other's map", async (t) => {
  const game = await openGame(t);
  await startGame(game, "Empire", 7, { World: 60, "Played by": 2 });
  for (const [player, turn] of [
    [0, 0],
    [1, 0],
    [0, 1],
  ]) {
    assert.deepEqual([worldOf(game).player, worldOf(game).turn], [player, turn]);
    assert.equal(await game.page.locator("canvas").count(), 0);
    await game.click("Take the turn");
    await endTurns(game, 1);
  }
});
