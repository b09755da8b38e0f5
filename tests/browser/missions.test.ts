import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openGame } from "./support/game";
import { streetsOf } from "./support/streets";

test("C-TIME-4: the list shows past wins and briefings, and starts a mission at the chosen difficulty", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  const wins = ["hard", "easy"].map((difficulty) => ({ mission: "first_furrows", difficulty }));
  writeFileSync(join(game.home, "progress.json"), JSON.stringify({ wins }));
  await game.click("New game");
  await game.click(/^City/);
  assert.match(await game.button(/^First Furrows/).innerText(), /Won: Hard/);
  assert.equal(await game.button("Sweet Water").getAttribute("aria-pressed"), "true");

  await game.click("The Marble Oasis");
  assert.match(
    await page.getByRole("article").innerText(),
    /canyon of Arabia.*Years allowed\s+15/s,
  );
  await page.getByLabel("Difficulty").selectOption("Hard");
  await game.click("Begin");
  assert.equal(game.wire.screen.mission.key, "marble_oasis");
  assert.equal(streetsOf(game).money.treasury, 5000);
});

test("the sandbox is made as it is chosen", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await game.click("New game");
  await game.click(/^City/);
  await game.click("Sandbox");
  await page.getByLabel("Map", { exact: true }).selectOption("60");
  await page.getByLabel("Climate").selectOption("Desert");
  await page.getByLabel("Funds").selectOption("8000");
  await page.getByLabel("Invasions").selectOption("few");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await game.click("Begin");

  const { map, money } = streetsOf(game);
  assert.deepEqual([map.width, map.climate, money.treasury], [60, "desert", 12_000]);
  const { setup } = game.wire.sent.find(({ type }) => type === "new_game");
  assert.deepEqual([setup.seed, setup.invasions], [7, "few"]);
});
