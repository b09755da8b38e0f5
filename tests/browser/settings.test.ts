import assert from "node:assert/strict";
import { test } from "node:test";
import { ownUnits } from "./support/empire";
import { openGame } from "./support/game";
import { cellPosition, hoverCell, worldCell } from "./support/map";
import { preparedSave } from "./support/program";

test("the language changes in mid-game, and is kept", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  await game.click("Menu");
  await game.click("Settings");
  await game.page.getByLabel("Language").selectOption("ru");
  await game.click("Готово");
  await game.click("Вернуться в игру");
  await game.page.getByText("4000 до н. э.").waitFor();
  await game.button("2 города ничего не строят").waitFor();

  await game.page.reload();
  await game.button("Конец хода").waitFor();
  assert.equal(await game.page.getAttribute("html", "lang"), "ru");
});

test("a key is rebound, its clash is shown, and the old key is free", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  const { page } = game;
  await game.click("Menu");
  await game.click("Settings");
  await game.click("Keys");
  await game.click("Wait a turn, or skip the rivals’ moves, key 1: Space");
  await page.keyboard.press("b");
  await page.getByText("The same key as: Found city").waitFor();
  await game.click("Wait a turn, or skip the rivals’ moves, key 1: B");
  await page.keyboard.press("k");
  await page.getByText("The same key as").first().waitFor({ state: "detached" });
  await game.click("Done");
  await game.click("Return to the game");

  const skips = () => game.wire.sent.filter(({ request }) => request?.command?.type === "skip");
  await page.keyboard.press("Space");
  await game.idle();
  assert.equal(skips().length, 0);
  await page.keyboard.press("k");
  await game.idle();
  assert.equal(skips().length, 1);
});

test("a larger interface scales the map too, and a trackpad pans and pinches it", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  const { page } = game;
  await page.setViewportSize({ width: 1600, height: 900 });
  await game.click("Menu");
  await game.click("Settings");
  await page.getByLabel("Size of the interface").selectOption("150");
  await game.click("Done");
  await game.click("Return to the game");
  const rem = await page.evaluate(() => getComputedStyle(document.documentElement).fontSize);
  assert.equal(rem, "20px", "as large as the window has room for");

  const cell = worldCell(ownUnits(game, "worker")[0].at);
  await hoverCell(page, cell);
  await page.getByRole("tooltip").getByText("Worker (3/3)").waitFor();

  const before = await cellPosition(page, cell);
  const canvas = page.locator("canvas.map-canvas");
  const origin = await canvas.getAttribute("data-origin-x");
  await page.mouse.wheel(30, 0);
  await page.waitForSelector(`canvas.map-canvas:not([data-origin-x="${origin}"])`);
  assert.ok(Math.abs(before.x - (await cellPosition(page, cell)).x - 30) <= 1);

  const width = await canvas.getAttribute("data-cell-width");
  await canvas.dispatchEvent("wheel", { deltaY: -30, ctrlKey: true });
  await page.waitForSelector(`canvas.map-canvas:not([data-cell-width="${width}"])`);
  assert.ok(Number(await canvas.getAttribute("data-cell-width")) > Number(width));
});
