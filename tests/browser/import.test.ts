import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openGame } from "./support/game";
import { OUTSIDE_DATA, skip } from "./support/program";

const SAVE = join(OUTSIDE_DATA, "caesar3/db-fort1.sav");
const CONQUESTS = join(OUTSIDE_DATA, "civ3");

/** A text archive with nothing but the names of cities, which are group 21. */
function cityNames() {
  const index = Buffer.alloc(8028);
  index.writeInt32LE(1, 28 + 8 * 21 + 4);
  const names = Array.from({ length: 41 }, (_, number) => `City ${number}\0`);
  return Buffer.concat([index, Buffer.from(names.join(""))]);
}

test("a dropped Caesar III save opens with a report, or is refused by name", {
  skip,
}, async (t) => {
  const game = await openGame(t);
  const save = readFileSync(SAVE);
  const namesLeftOut = game.page.getByText(/The names of .*2.* trade cities/);

  await game.drop({ "cut.sav": save.subarray(0, 9000) });
  await game.page.getByText(/cut\.sav: it is truncated/).waitFor();
  await game.click("Very well");

  await game.drop({ "fort.sav": save });
  await namesLeftOut.waitFor();
  await game.click("Play");

  await game.drop({ "C3.ENG": cityNames(), "named.sav": save });
  await game.page.getByText("The buildings send out new ones").waitFor();
  assert.equal(await namesLeftOut.count(), 0);
});

test("a dropped Civilization III scenario lets the player pick a seat", { skip }, async (t) => {
  const game = await openGame(t);
  const report = game.page.getByRole("dialog", { name: "Rome scenario from civ2" });

  await game.drop({ "rome.biq": readFileSync(join(CONQUESTS, "michello-rome.biq")) });
  await report.getByText(/^Aircraft: Fighter, Bomber/).waitFor();
  await report.getByText(/Kept in the rules/).click();
  await report.getByText("Attacks more than once").waitFor();

  await report.getByLabel("Play as").selectOption("Seleucid Greece");
  await game.page
    .locator(".screen")
    .getByText("Seleucid Greece")
    .locator("visible=true")
    .first()
    .waitFor();
  await game.click("Play");
  const { snapshot } = game.wire.screen;
  const people =
    game.wire.rules.empire.civilizations[snapshot.players[snapshot.player].civilization];
  assert.equal(people.key, "seleucid_greece");
});

test("a Civilization III save takes the standard rules from a scenario", { skip }, async (t) => {
  const game = await openGame(t, join(CONQUESTS, "c3sat-early.sav"));
  const underOurs = game.page.getByText("It is played under ours");
  await underOurs.waitFor();

  const chooser = game.page.waitForEvent("filechooser");
  await game.button("Take them from a .biq…").click();
  await (await chooser).setFiles(join(CONQUESTS, "will-to-power.biq"));
  await game.button("will-to-power.biq").waitFor();
  assert.equal(await underOurs.count(), 0);
  assert.ok(game.wire.rules.empire.units.some(({ key }) => key === "hoplite"));
});
