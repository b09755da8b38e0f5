import assert from "node:assert/strict";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { type Game, openGame } from "./support/game";
import { clickCell, dragCells, hoverCell } from "./support/map";
import { limes, scratch } from "./support/program";
import { buildingsOf, findSite, raised, streetsOf } from "./support/streets";

const STALL = "M = market, w = well, + = road\r\n\r\nMMw\r\nMM.\r\n+++\r\n";

/** A sandbox, and a way to name the cells of a clear block of it. */
async function openSandbox(t: TestContext) {
  const start = join(scratch(t), "start.limes");
  limes(["new", "city", "-o", start, "--seed", "4"]);
  const game = await openGame(t, start);
  const site = findSite(streetsOf(game).map);
  const cell = (x: number, y: number) => ({ x: site.x + x, y: site.y + y });
  return { game, start, cell, at: (x: number, y: number) => raised(game, cell(x, y)) };
}

const corners = (game: Game, key: string) =>
  buildingsOf(game, key).map(({ footprint: { x, y } }) => ({ x, y }));

test("G-GOV-2: a stock blueprint is priced, stamped, undone and turned", async (t) => {
  const { game, start, at } = await openSandbox(t);
  const { page } = game;
  const tip = page.getByRole("tooltip");
  const { treasury } = streetsOf(game).money;

  await game.click("Blueprints");
  await game.click("Hamlet");
  await hoverCell(page, at(8, 0));
  await game.idle();
  const { cost, area } = game.wire.lastAnswer("stamp_preview");
  await tip.getByText(`${cost.toLocaleString("en")} Dn`).waitFor();
  await clickCell(page, at(8, 0));
  await game.idle();
  assert.equal(buildingsOf(game, "house_plot").length, 48);
  assert.equal(streetsOf(game).money.treasury, treasury - cost);
  await tip.getByText("Nothing of this blueprint is left to build here.").waitFor();

  await page.keyboard.press("z");
  await tip.getByText(/pieces cannot go here/).waitFor();
  const turned = game.wire.lastAnswer("stamp_preview").area;
  assert.deepEqual([turned.width, turned.height], [area.height, area.width]);

  await game.click("Undo");
  assert.deepEqual(streetsOf(game).buildings, []);
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("G-GOV-2: a blueprint is pasted, copied, saved, and still there when the program starts again", async (t) => {
  const { game, start, cell, at } = await openSandbox(t);
  const { page } = game;
  const text = page.getByLabel("Its text");
  const name = "<b>Лавка</b>";

  await game.click("Blueprints");
  await game.click("Paste a blueprint");
  await text.fill(STALL.replace("well", "wel"));
  await page.getByText("Line 1: there is no “wel” to build.").waitFor();
  await text.fill(STALL);
  await game.click("Stamp it");
  await clickCell(page, at(1, 1));
  await game.idle();
  assert.deepEqual(corners(game, "well"), [cell(2, 0)]);

  await game.click("Blueprints");
  await game.click("Copy a block of the town");
  await dragCells(page, at(0, 0), at(2, 2));
  assert.match(await text.inputValue(), /m = market.*mmw\nmm\.\nrrr/s);
  await page.getByLabel("Its name").fill(name);
  await game.click("Save");

  await game.stopServer();
  await game.restartServer();
  await page.reload();
  await game.openFile(start);
  await game.click("Blueprints");
  await game.click(name);
  await page.keyboard.press("z");
  await clickCell(page, at(7, 1));
  await game.idle();
  assert.deepEqual(corners(game, "market"), [cell(7, 0)]);
  assert.deepEqual(corners(game, "well"), [cell(8, 2)]);

  await game.click("Blueprints");
  await game.click(`Remove: ${name}`);
  await game.click("Remove");
  await page.getByText("Copy a block of your town").waitFor();
});
