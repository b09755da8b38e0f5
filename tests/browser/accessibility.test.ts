// Tours the main screens in the smallest window, and in Russian, whose words are the longer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsOn } from "./support/audit";
import { clickTile, ownCities } from "./support/empire";
import { openGame } from "./support/game";
import { preparedSave } from "./support/program";

async function startTour(t, file?: string) {
  const game = await openGame(t, file, "ru-RU");
  const faults: string[] = [];
  async function audit(screen: string) {
    await game.idle();
    faults.push(...(await faultsOn(game.page)).map((fault) => `${screen}: ${fault}`));
  }
  /** Audits the dialog that a key opens. */
  async function peek(key: string) {
    await game.page.keyboard.press(key);
    await game.page.getByRole("dialog").waitFor();
    await audit(key);
    await game.page.keyboard.press("Escape");
    await game.page.getByRole("dialog").waitFor({ state: "detached" });
  }
  return { game, faults, audit, peek };
}

test("the title screen and its dialogs are accessible, and their words fit", async (t) => {
  const { game, faults, audit, peek } = await startTour(t);
  await audit("title");
  await peek("Control+k");
  for (const button of ["Настройки", "Клавиши", "Готово", "Новая игра", "Город", "Осада"]) {
    await game.click(button);
    await audit(button);
  }
  assert.deepEqual(faults, []);
});

test("the world and its reports are accessible, and their words fit", async (t) => {
  const { game, faults, audit, peek } = await startTour(t, preparedSave(t, "realm"));
  await audit("world");
  for (const key of ["F1", "F2", "F3", "F4", "F6", "F7", "F8", "F9", "F10"]) {
    await peek(key);
  }
  await clickTile(game, ownCities(game)[0].at);
  await audit("city");
  assert.deepEqual(faults, []);
});

test("the streets and their advisers are accessible, and their words fit", async (t) => {
  const { game, faults, audit } = await startTour(t, preparedSave(t, "wonders"));
  const { page } = game;
  await clickTile(game, ownCities(game)[0].at);
  await audit("city");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".screen.streets");
  await page.keyboard.press("i");
  await audit("streets");
  await page.keyboard.press("a");
  const tabs = page.getByRole("navigation", { name: "Советники" }).getByRole("button");
  await tabs.first().waitFor();
  for (const tab of await tabs.all()) {
    await tab.click();
    await audit(await tab.innerText());
  }
  assert.deepEqual(faults, []);
});

test("a siege is accessible from plan to report, and its words fit", async (t) => {
  const { game, faults, audit, peek } = await startTour(t);
  const { page } = game;
  for (const button of ["Новая игра", "Осада", "Песочница", "Начать"]) {
    await game.click(button);
  }
  await game.button("Трубить атаку").waitFor();
  await audit("castle");
  await page.keyboard.press("a");
  await game.click("На глазок");
  await audit("army");
  await peek("p");
  await game.click("Трубить атаку");
  await page.keyboard.press("End");
  await game.button("Смотреть снова").waitFor();
  await audit("report");
  assert.deepEqual(faults, []);
});
