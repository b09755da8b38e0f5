import assert from "node:assert/strict";
import { test } from "node:test";
import { openGame } from "./support/game";
import { dragCells } from "./support/map";
import { buildingsOf, pick, place, streetsOf } from "./support/streets";

test("C-RATE-4: the first mission is won by clicks, from the title screen to the next mission", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  const lesson = () =>
    page.getByRole("region", { name: "Advice" }).getByRole("heading").innerText();
  await game.click("New game");
  await game.click(/^City/);
  await game.click("Begin");
  await page.getByRole("region", { name: "Goals" }).getByText("0 of 200").waitFor();

  const firstLesson = await lesson();
  await game.click("Build: House plot");
  await dragCells(page, { x: 9, y: 19 }, { x: 18, y: 23 });
  await game.idle();
  assert.notEqual(await lesson(), firstLesson);

  const wells = [11, 16].flatMap((x) => [18, 24].map((y) => ({ x, y })));
  await place(game, "Water", "Well", ...wells);
  await place(game, "Safety", "Prefecture", { x: 21, y: 20 });
  await place(game, "Safety", "Engineer’s post", { x: 21, y: 22 });
  await place(game, "Food", "Wheat farm", { x: 29, y: 23 });
  await place(game, "Food", "Granary", { x: 26, y: 19 });
  await place(game, "Food", "Market", { x: 22, y: 22 });
  await place(game, "Health", "Clinic", { x: 22, y: 20 });
  await pick(game, "Beauty", "Garden");
  await dragCells(page, { x: 7, y: 17 }, { x: 20, y: 25 });

  await game.button("Speed 4").click();
  await page.getByRole("dialog").getByRole("heading", { name: "Victory" }).waitFor();
  assert.equal(streetsOf(game).outcome, "won");
  assert.ok(streetsOf(game).people.population >= 200);

  await game.click(/^Next: /);
  assert.equal(game.wire.screen.mission.key, "sweet_water");
  assert.deepEqual(buildingsOf(game, "house_plot"), []);
});

test("a mission shows its briefing again, and restarts once the player has agreed", async (t) => {
  const game = await openGame(t);
  await game.click("New game");
  await game.click(/^City/);
  await game.click("Begin");
  const { treasury } = streetsOf(game).money;
  await place(game, "Water", "Well", { x: 20, y: 19 });

  await game.click("Briefing");
  await game.click("Restart");
  await game.click("Cancel");
  assert.equal(buildingsOf(game, "well").length, 1);
  await game.click("Restart");
  await game.click("Start again");
  assert.equal(buildingsOf(game, "well").length, 0);
  assert.equal(streetsOf(game).money.treasury, treasury);
});
