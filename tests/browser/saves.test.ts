import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, endTurns, ownCities, startGame, worldOf } from "./support/empire";
import { openGame } from "./support/game";
import { limes, scratch, summaryOf } from "./support/program";

function newGameFile(t, mode = "empire") {
  const file = join(scratch(t), "start.limes");
  limes(["new", mode, "--seed", "7", "--size", "60", "-o", file]);
  return file;
}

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
  assert.equal(game.wire.screen, null);

  await game.click("Load game");
  await page.getByRole("dialog").getByText(name).click();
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
  const dataTransfer = await game.page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "dropped.limes"));
      return transfer;
    },
    [...readFileSync(file)],
  );
  await game.page.dispatchEvent("body", "dragover", { dataTransfer });
  await game.page.getByText("Drop the file to open it").waitFor();
  await game.page.dispatchEvent("body", "drop", { dataTransfer });
  assert.equal(await game.hash(), summaryOf(file).hash);
});

test("a lost connection shows a banner, and play goes on once the program is back", async (t) => {
  const game = await openGame(t);
  await startGame(game, "Empire", 7, { World: 60 });
  await game.click("Found city");
  const before = await game.hash();
  const banner = game.page.getByText("The connection to the game is lost");

  await game.stopServer();
  await banner.waitFor();
  await game.click("End turn");
  await game.page.getByText("The game is not connected").waitFor();

  await game.restartServer();
  await banner.waitFor({ state: "detached" });
  await game.button("End turn").waitFor();
  assert.equal(await game.hash(), before);
  assert.equal(ownCities(game).length, 1);
});
