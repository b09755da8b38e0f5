import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { faultsOn } from "./support/audit";
import { build, clickTile, endTurns, ownCities, startGame, worldOf } from "./support/empire";
import { openGame } from "./support/game";
import { mapSettled } from "./support/map";
import { modOf, newGameFile, scratch, summaryOf } from "./support/program";

test("E-SAVE-1: save, quit, load and carry on", async (t) => {
  const start = newGameFile(t, "campaign");
  const game = await openGame(t, start);
  const { page } = game;
  await game.click("Found city");
  await build(game, "Warrior");
  await endTurns(game, 2);
  const saved = await game.hash();

  const name = "<b>Rōma</b> & “co”";
  await game.click("Menu");
  await game.click("Save game");
  await page.getByLabel("Name of the save").fill(name);
  await game.click("Save");
  await page.getByText(`Saved as “${name}”.`).waitFor();
  await game.click("Menu");
  await game.click("Quit to title");
  await page.waitForSelector(".title-screen");
  assert.equal(game.wire.screen, null);

  await game.click("Load game");
  await page.getByRole("dialog").getByRole("button", { name }).click();
  await game.click("Load");
  assert.equal(await game.hash(), saved);

  await endTurns(game, 2);
  assert.equal(worldOf(game).turn, 4);
  assert.equal(await game.hash(), game.replayedHash(start), "as if it had never been put down");
});

test("a damaged save is refused with its cause, and the game is untouched", async (t) => {
  const start = newGameFile(t);
  const bytes = readFileSync(start);
  const flipped = Buffer.from(bytes);
  flipped[bytes.length >> 1] ^= 0xff;
  const game = await openGame(t, start);
  await game.click("Found city");
  const before = await game.hash();

  for (const damaged of [flipped, bytes.subarray(0, bytes.length >> 1)]) {
    const file = join(scratch(t), "broken.limes");
    writeFileSync(file, damaged);
    await game.click("Menu");
    await game.openFile(file);
    const notice = game.page.getByRole("dialog", { name: "The file was not opened" });
    assert.match(await notice.innerText(), /broken\.limes.*(damaged|cut short)/s);
    await game.click("Very well");
    await game.click("Return to the game");
    assert.equal(await game.hash(), before);
  }
});

test("a file dropped on the page is opened", async (t) => {
  const file = newGameFile(t);
  const game = await openGame(t);
  const letGo = await game.dragIn({ "dropped.limes": readFileSync(file) });
  await game.page.getByText("Drop the file to open it").waitFor();
  await letGo();
  assert.equal(await game.hash(), summaryOf(file).hash);
});

test("the list shows a game's picture and autosaves, and deletes it once asked twice", async (t) => {
  const game = await openGame(t, newGameFile(t));
  const { page } = game;
  const beginning = await game.hash();
  await game.click("Found city");
  await build(game, "Warrior");
  await endTurns(game, 1);
  await mapSettled(page);
  await game.click("Menu");
  await game.click("Quit to title");
  await game.click("Load game");

  await page.getByText(/^Empire · Turn 1, .* · 1 city$/).waitFor();
  await page.waitForFunction(() => document.querySelector(".save-tile img")?.naturalWidth > 0);
  assert.deepEqual(await faultsOn(page), []);
  await game.click(/^Turn 0/);
  await game.click("Load this autosave");
  assert.equal(await game.hash(), beginning);

  await game.click("Menu");
  await game.click("Quit to title");
  await game.click("Continue");
  assert.equal(worldOf(game).turn, 1, "looking back has changed nothing");

  await game.click("Menu");
  await game.click("Quit to title");
  await game.click("Load game");
  await game.click("Delete");
  await game.click("Cancel");
  await game.click("Delete");
  await game.click("Delete for good");
  await page.getByText("No game has been saved yet.").waitFor();
  assert.equal(await game.button("Continue").count(), 0);
});

test("a lost connection shows a banner, and play goes on after a stop or a crash", async (t) => {
  const game = await openGame(t);
  await startGame(game, "Empire", 7, { World: 60 });
  await game.click("Found city");
  const banner = game.page.getByText("The connection to the game is lost");

  for (const [signal, item] of [
    ["SIGINT", "Warrior"],
    ["SIGKILL", "Settler"],
  ] as const) {
    await build(game, item);
    const before = await game.hash();
    await game.stopServer(signal);
    await banner.waitFor();
    await game.click("End turn");
    await game.page.getByText("The game is not connected").waitFor();

    await game.restartServer();
    await banner.waitFor({ state: "detached" });
    assert.equal(await game.hash(), before, signal);
    await clickTile(game, ownCities(game)[0].at);
  }
});

test("a game that cannot be saved says so until it can", async (t) => {
  const game = await openGame(t);
  await game.idle();
  const obstacle = join(game.home, "games.sqlite");
  mkdirSync(obstacle);
  await startGame(game, "Empire", 7, { World: 60 });
  const warning = game.page.getByText("This game is not being saved.");
  await warning.waitFor();
  const download = game.page.waitForEvent("download");
  await game.click("Export now");
  assert.equal(summaryOf(await (await download).path()).mode, "empire");

  rmdirSync(obstacle);
  await game.click("Found city");
  await warning.waitFor({ state: "detached" });
});

test("a city named with HTML shows as text", async (t) => {
  const name = "<img src=x><b>Roma</b>";
  const mod = modOf(t, { "empire/names.toml": `civilizations.rome.cities = ["${name}"]` });
  const game = await openGame(t, newGameFile(t, "empire", "--mod", mod));
  await game.click("Found city");
  assert.equal(ownCities(game)[0].name, name);
  await game.page.getByRole("heading", { name }).waitFor();
  assert.equal(await game.page.locator("img[src=x]").count(), 0);
});
