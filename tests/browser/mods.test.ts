import assert from "node:assert/strict";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { type Game, openGame } from "./support/game";

const CAIRN = "Herders' cairn";

function writeMod(game: Game, name: string, file: string, text: string) {
  mkdirSync(join(game.home, "mods", name), { recursive: true });
  writeFileSync(join(game.home, "mods", name, file), text);
}

/** Waits until the cairn's picture in the build menu has been drawn. */
async function cairnIsDrawn(game: Game) {
  await game.page.keyboard.press("b");
  const icon = await game.page
    .getByRole("button", { name: new RegExp(`^${CAIRN}`) })
    .locator("canvas")
    .elementHandle();
  await game.page.waitForFunction(
    (canvas: HTMLCanvasElement) =>
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
    icon,
  );
}

// A missing message or sprite fails any test, so the cairn's are the mod's own.
test("a mod is chosen on the set-up screen, and its save opens without it", async (t) => {
  const game = await openGame(t);
  const own = join(game.home, "mods", "slingers");
  cpSync("examples/mods/slingers", own, { recursive: true });
  writeMod(game, "Мой мод", "empire.toml", "\nunits.warrior.atack = 2");

  await game.click("New game");
  await game.click("Mods");
  await game.click("Мой мод");
  assert.match(await game.page.getByRole("alert").innerText(), /empire.toml:2: .*"attack"/);
  await game.click(/^Slingers/);
  await game.click("Done");
  await game.button("Mods: 1").waitFor();
  await game.click(/^City/);
  await game.click("Sandbox");
  await game.click("Begin");
  await game.page.waitForSelector(".screen");
  const save = await game.exportGame();

  await game.stopServer();
  rmSync(own, { recursive: true });
  await game.restartServer();
  await game.page.reload();
  await game.openFile(save);
  await game.page.waitForSelector(".screen");
  await cairnIsDrawn(game);
});
