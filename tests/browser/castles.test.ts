import assert from "node:assert/strict";
import { test } from "node:test";
import { type Game, openGame } from "./support/game";
import { preparedSave } from "./support/program";
import { fromKeep, report, siegeOf, startSiege, stroke, troopsOf, worksOf } from "./support/siege";

async function ringTheKeep(game: Game, reach: number) {
  await game.click("Stone wall");
  await game.click("Ring");
  await stroke(game, [-reach, -reach], [reach, reach]);
}

test("S-MOVE-5 S-PLAY-1 S-PLAY-3: a castle is designed and attacked, and ends the same watched or skipped", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await startSiege(game, "Sandbox");
  await game.click("Clear the castle and its garrison");
  await page.getByText("The keep is not enclosed.").waitFor();

  await ringTheKeep(game, 6);
  await page.getByText("The keep is enclosed.").waitFor();
  await page.getByText("Cost so far 576 Dn").waitFor();
  await game.click("Demolish");
  await stroke(game, [6, 0]);
  await page.getByText("There is a gap in the walls.").waitFor();
  assert.deepEqual(siegeOf(game).enclosure.gap, fromKeep(game, [6, 0]));
  await game.click("Undo");
  assert.equal(worksOf(game, "wall").length, 48);

  await game.click("Tower");
  await stroke(game, [5, 5]);
  await game.click("Oil pot");
  await stroke(game, [0, 6]);
  await game.click("Garrison");
  await game.click("Archer");
  await stroke(game, [5, 5], [6, 5]);
  const archers = troopsOf(game, "defence");
  assert.deepEqual(
    archers.map(({ stands_on }) => siegeOf(game).works[stands_on].footprint.width),
    [2, 2],
  );

  // The castle comes back whole from its text.
  await game.click("Copy or paste");
  const box = page.getByLabel("The design as text");
  const text = await box.inputValue();
  await page.keyboard.press("Escape");
  await game.click("Clear the garrison");
  await game.click("Copy or paste");
  await box.fill("castle\nwal 1,2");
  await page.getByText("Line 2: “wal” cannot be read there.").waitFor();
  await box.fill(text);
  await game.click("Use this text");
  assert.equal(troopsOf(game, "defence").length, 2);
  assert.equal(worksOf(game, "oil_pot").length, 1);

  await game.click("Army");
  await game.click("Clear the army");
  await game.click("Catapult");
  await stroke(game, [4, 28]);
  await game.click("Aim");
  await stroke(game, [-3, 6]);
  await game.click("Swordsman");
  await page.getByRole("spinbutton", { name: "Delay" }).fill("12");
  await stroke(game, [-3, 28], [1, 28]);
  const [engine, ...foot] = troopsOf(game, "attack");
  assert.equal(siegeOf(game).works[engine.target].footprint.x, fromKeep(game, [-3, 6]).x);
  assert.deepEqual(
    foot.map(({ delay }) => delay),
    Array(21).fill(12),
  );

  await game.button("Sound the attack").click();
  await game.button("Speed 3").click();
  const watched = await report(game).innerText();
  const hash = await game.hash();
  assert.match(watched, /first breach.*Stone wall/s);

  await page.getByRole("slider", { name: "Timeline" }).fill("20");
  await game.idle();
  assert.equal(siegeOf(game).cycle, 20);
  await game.click("Change the plan");
  await game.click("Skip to the end");
  assert.equal(await report(game).innerText(), watched);
  assert.equal(await game.hash(), hash);
});

test("S-PLAY-5: a test of the castle can be cancelled, and shows its breaches and its strongest attack", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await startSiege(game, "Raiders");
  await ringTheKeep(game, 5);
  const hash = await game.hash();

  await game.click("Test my castle");
  await page.getByRole("spinbutton", { name: "Swordsmen" }).fill("30");
  await page.getByLabel("Search").selectOption({ index: 2 });
  await game.button("Start the test").click();
  await page.getByText(/^The keep fell in/).waitFor();
  await game.click("Cancel");
  const { fought, sieges, heat, best, plan } = game.wire.screen.findings;
  await page.getByText(`Cancelled after ${fought} of 1,000`).waitFor();
  assert.ok(fought < sieges && heat.length > 0);
  assert.ok(plan.companies.some(({ count }) => count === 30));

  await game.button("Watch it").click();
  await page.getByRole("heading", { name: "Strongest attack", level: 1 }).waitFor();
  await game.click("Skip to the end");
  assert.equal(siegeOf(game).report.cycles, best.cycles);
  await game.click("Back to my castle");
  assert.equal(game.wire.screen.findings.fought, fought);
  assert.equal(await game.hash(), hash);

  await game.click("Pit");
  await stroke(game, [0, 7]);
  assert.equal(game.wire.screen.findings, null);
  await page.getByText("The colours still show where the walls broke.").waitFor();
  await game.button("Test again").click();
  await page.getByRole("progressbar", { name: "Sieges fought" }).waitFor();
});

test("G-SIEGE-6 C-WAR-2: walls drawn on a city's defences are paid for, and meet the invasion", async (t) => {
  const game = await openGame(t, preparedSave(t, "invasion"));
  const { page } = game;
  const funds = game.wire.screen.snapshot.money.treasury;
  await game.click("Defences");
  await game.click("Stone wall");
  await stroke(game, [-7, -6], [-7, -1]);
  assert.equal(worksOf(game, "wall").length, 6);
  assert.equal(game.wire.screen.drill.treasury, funds - 6 * 12);

  await game.click("Army");
  await game.click("Rule of thumb");
  await game.click("Skip to the end");
  await report(game).getByText("It was only a drill").waitFor();
  await game.click("Back to the streets");
  assert.equal(game.wire.screen.snapshot.money.treasury, funds - 6 * 12);
  assert.deepEqual(game.wire.screen.sieges, []);

  await game.button("Speed 4").click();
  await page.getByText(/invaders march on Vindolanda, and 16 defenders/).waitFor();
  assert.equal(worksOf(game, "wall").length, 6);
  await game.click("Skip to the result");
  await report(game).getByRole("heading", { name: "Victory" }).waitFor();
  const result = await report(game).innerText();
  await game.click("Back to the streets");

  await game.click("Chronicle");
  await page.getByRole("dialog").getByRole("button", { name: /watch/i }).click();
  await game.click("Skip to the result");
  assert.equal(await report(game).innerText(), result);
});
