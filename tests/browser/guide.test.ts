import assert from "node:assert/strict";
import { test } from "node:test";
import { endTurns, ownCities, worldOf } from "./support/empire";
import { openGame } from "./support/game";
import { doAsTold, guideOf } from "./support/guide";

const MOST_DEEDS_IN_A_STEP = 300;

test("the guided campaign is finished by clicking only where it points", async (t) => {
  const game = await openGame(t);
  await game.click("Learn to play");
  const { steps, prize } = guideOf(game);
  const deeds = new Map<string, number>();
  const screens = new Set<string>();
  const shown = new Set([guideOf(game).key]);
  game.wire.onReply = () => guideOf(game) && shown.add(guideOf(game).key);
  while (guideOf(game)) {
    const { key } = guideOf(game);
    deeds.set(key, (deeds.get(key) ?? 0) + 1);
    assert.ok(deeds.get(key) < MOST_DEEDS_IN_A_STEP, `stuck at ${key}`);
    screens.add(game.wire.screen.type);
    assert.equal(await game.page.getByRole("region", { name: "Advice" }).count(), 0);
    await doAsTold(game);
  }
  assert.equal(shown.size, steps);
  assert.equal(screens.size, 3);
  assert.equal(game.wire.screen.town.city, prize);
  assert.ok(game.wire.screen.snapshot.map.cover.includes("rubble"));
});

test("the guide outlasts a reload, and when it is ended the game goes on", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await game.click("Learn to play");
  await game.click("Go on");
  await game.click("Found city");
  await game.click("Skip this step");
  const saved = await game.exportGame();
  await page.reload();
  await game.click("Menu");
  await game.openFile(saved);
  await page.getByRole("heading", { name: "Set your scholars a task" }).waitFor();

  await game.click("End the guide");
  await page.getByRole("dialog").getByRole("button", { name: "End the guide" }).click();
  await page.getByRole("region", { name: "Guide" }).waitFor({ state: "detached" });
  await endTurns(game, 1);
  assert.equal(worldOf(game).turn, 1);
  assert.equal(ownCities(game).length, 1);
});
