import assert from "node:assert/strict";
import { test } from "node:test";
import { clickTile, ownCities } from "./support/empire";
import { type Game, openGame } from "./support/game";
import { hoverCell, worldCell } from "./support/map";
import { modOf, newGameFile, preparedSave } from "./support/program";

const article = (game: Game, name: string) => game.page.getByRole("article", { name, exact: true });

test("a name leads to its article, from plain text, a tooltip and a button", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  const { page } = game;
  await page.getByRole("heading", { name: "Worker" }).click({ position: { x: 12, y: 10 } });
  await article(game, "Worker").getByText("Builds roads, irrigation and mines.").waitFor();
  await page.keyboard.press("Escape");

  await hoverCell(page, worldCell({ x: ownCities(game)[0].at.x, y: ownCities(game)[0].at.y + 2 }));
  await page.getByRole("tooltip").getByText("Grassland").waitFor();
  await page.keyboard.press("?");
  await article(game, "Grassland").waitFor();
  await page.keyboard.press("Escape");

  await clickTile(game, ownCities(game)[0].at);
  await page.getByRole("button", { name: /^Barracks/ }).click({ button: "right" });
  await article(game, "Barracks").getByText("Trains veterans").waitFor();
  assert.equal(ownCities(game)[0].own.building, null);
});

test("every shelf opens with its pictures, and links lead on and back", async (t) => {
  const game = await openGame(t);
  const { page } = game;
  await game.click("Encyclopedia");
  const shelves = page.getByRole("navigation", { name: "Contents" }).getByRole("button");
  await shelves.first().waitFor();
  for (const shelf of await shelves.all()) {
    await shelf.click();
    await game.idle();
  }

  await page.getByRole("searchbox").fill("oil pr");
  await page.keyboard.press("Enter");
  await article(game, "Oil press").getByRole("button", { name: "Olives" }).click();
  await article(game, "Olives").getByRole("button", { name: "Olive farm" }).waitFor();
  await game.click("Go back");
  await article(game, "Oil press").waitFor();
});

test("the articles are written from a mod's rules and text", async (t) => {
  const mod = modOf(t, {
    "empire/units.toml": "[units.archer]\ncost = 37\n",
    "text/en.ftl": "unit-archer = Cretan bowman\n",
  });
  const game = await openGame(t, newGameFile(t, "empire", "--mod", mod));
  await game.page.keyboard.press("Control+k");
  await game.page.getByRole("searchbox").fill("cretan");
  await game.page.keyboard.press("Enter");
  assert.match(await article(game, "Cretan bowman").innerText(), /Cost in shields\s+37/);
});
