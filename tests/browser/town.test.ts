import assert from "node:assert/strict";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { type Game, openGame } from "./support/game";
import { clickCell, dragCells, hoverCell } from "./support/map";
import { limes, scratch } from "./support/program";
import {
  buildingsOf,
  buildVillage,
  findSite,
  pick,
  place,
  raised,
  runUntil,
  streetsOf,
} from "./support/streets";

async function openSandbox(t: TestContext) {
  const start = join(scratch(t), "start.limes");
  limes(["new", "city", "-o", start, "--seed", "4", "--funds", "20000"]);
  const game = await openGame(t, start);
  const site = findSite(streetsOf(game).map);
  const at = (x: number, y: number) => ({ x: site.x + x, y: site.y + y });
  return { game, page: game.page, start, site, at };
}

/**
 * Waits for a prefect, and clicks his tile. By where the pause has left everyone, that finds him,
 * a list of passers-by, or somebody else; so it says whether he is now inspected.
 */
async function clickPrefect(game: Game) {
  const prefect = game.wire.rules.city.walkers.findIndex(({ key }) => key === "prefect");
  const onPatrol = () => streetsOf(game).walkers.find(({ type }) => type === prefect);
  const { tick } = streetsOf(game);
  do {
    await runUntil(game, () => streetsOf(game).tick > tick && onPatrol() !== undefined, "Speed 2");
  } while (!onPatrol());

  const { x, y } = onPatrol().at;
  await clickCell(game.page, { x: Math.round(x / 100) + 0.3, y: Math.round(y / 100) + 0.3 });
  await game.idle();
  if (await game.button("Prefect").first().isVisible()) {
    await game.button("Prefect").first().click();
    await game.idle();
  }
  return game.button("Belongs to: Prefecture").isVisible();
}

const goodOf = (game: Game, key: string) =>
  game.wire.rules.city.goods.findIndex((good) => good.key === key);

test("C-BUILD-1, C-WALK-12: buildings are rotated, cloned and undone, and a road is blocked", async (t) => {
  const { game, page, at } = await openSandbox(t);
  const { map, money } = streetsOf(game);

  await pick(game, "Shows", "Hippodrome");
  await hoverCell(page, at(9, 0));
  await game.press("z");
  assert.equal(game.wire.lastAnswer("preview").pieces[0].height, 15);
  await game.press("z");
  await clickCell(page, at(9, 0));
  await game.idle();
  assert.equal(buildingsOf(game, "hippodrome")[0].footprint.width, 15);
  await game.press("Control+z");
  assert.equal(streetsOf(game).money.treasury, money.treasury);

  await place(game, "Health", "Barber", at(2, 1));
  await game.press("Escape");
  await hoverCell(page, at(2, 1));
  await game.press("q");
  await clickCell(page, at(4, 1));
  await game.idle();
  assert.equal(buildingsOf(game, "barber").length, 2);

  await game.press("r");
  await dragCells(page, at(1, 0), at(8, 0));
  await place(game, "Roads", "Roadblock", at(6, 0));
  assert.equal(streetsOf(game).map.cover[at(6, 0).y * map.width + at(6, 0).x], "roadblock");

  await game.press("v");
  assert.equal(await game.button("Flatten").getAttribute("aria-pressed"), "true");
});

test("C-STORE-3: a store takes an order and a limit for each good, and a market a switch", async (t) => {
  const { game, page, at } = await openSandbox(t);
  await place(game, "Trade", "Warehouse", at(3, 0));
  await place(game, "Food", "Market", at(8, 0));
  await game.press("Escape");
  const workings = () => game.wire.lastAnswer("inspection").workings;

  await clickCell(page, at(3, 0));
  await page.getByRole("row", { name: "Clay" }).getByRole("button", { name: "Accept" }).click();
  await game.click("Lower: Limit of Clay");
  const clay = workings().store.lines.find(({ good }) => good === goodOf(game, "clay"));
  assert.deepEqual([clay.order, clay.limit], ["get", 28]);

  await clickCell(page, at(8, 0));
  await page.getByRole("checkbox", { name: "Oil" }).click();
  await game.idle();
  const off = workings().market.lines.filter(({ on }) => !on);
  assert.deepEqual(
    off.map(({ good }) => good),
    [goodOf(game, "oil")],
  );
});

test("C-TRADE-2, C-FEST-1, C-FAV-1: every adviser reports, and carries out orders", async (t) => {
  const { game, page, start } = await openSandbox(t);
  const turnTo = async (name: string) => {
    await page.getByRole("navigation").getByRole("button", { name }).click();
    await game.idle();
  };
  await runUntil(game, () => streetsOf(game).date.month >= 3, "Speed 4");
  await game.click("Advisers");

  await game.click("Raise: Wage");
  await game.click("Priority: Food");
  assert.equal(streetsOf(game).money.wage, 31);
  assert.equal(streetsOf(game).people.ranked.length, 1);

  await turnTo("Trade");
  await page.getByRole("region", { name: "Capua" }).getByRole("button").click();
  await game.click("Goods");
  await game.click("Export Pottery");
  await game.click("Raise: Reserve of Pottery");
  const { policy } = game.wire.lastAnswer("trade_report").goods[goodOf(game, "pottery")];
  assert.deepEqual(policy, { mode: "exporting", reserve: 1, stockpiled: false });

  await turnTo("Religion");
  await game.click("Mars");
  await game.click(/^Small festival/);
  await page.getByText("Small festival for Mars").waitFor();

  await turnTo("Emperor");
  const { salary } = game.wire.lastAnswer("emperor_report");
  await game.click("Raise: Salary");
  assert.equal(game.wire.lastAnswer("emperor_report").salary, salary + 1);

  const tellTales = {
    Money: "Brought forward",
    Population: "95–99",
    Health: "Hospital",
    Education: "Of school age",
    Entertainment: "Chariot races",
    Military: "Attacks repelled",
    Ratings: "Prosperity",
    Charts: "Well-being",
  };
  for (const [name, text] of Object.entries(tellTales)) {
    await turnTo(name);
    await page.getByRole("dialog").getByText(text).first().waitFor();
  }
  await page.locator(".chart canvas").waitFor();
  await game.press("Escape");
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("C-WALK-7: a village shows its routes, its walkers and every overlay", async (t) => {
  const { game, page, site, at } = await openSandbox(t);
  await buildVillage(game, site);
  await runUntil(game, () => streetsOf(game).people.population > 50);
  for (let tries = 1; !(await clickPrefect(game)); tries++) {
    assert.ok(tries < 10, "a prefect is inspected within ten clicks");
  }
  await game.click("Belongs to: Prefecture");
  await page.getByText("The gold line is").waitFor();
  assert.ok(game.wire.lastAnswer("inspection").routes[0].length > 1);
  await game.press("Escape");

  await game.click("Overlays");
  await game.click("Water supply");
  await hoverCell(page, at(3, -2));
  await page.getByRole("tooltip").getByText("Well").waitFor();
  const legend = page.getByRole("region", { name: "Legend" }).getByRole("heading");
  const shown = new Set<string>();
  while ((await legend.count()) > 0) {
    shown.add(await legend.textContent());
    await game.press("o");
  }
  const wanted = ["Fire risk", "Damage", "Crime", "Desirability", "Food", "Tax", "Problems"];
  assert.deepEqual(
    [...wanted, "Venus", "Barber", "Academy", "Hippodrome"].filter((name) => !shown.has(name)),
    [],
  );
});

test("a notice goes to its place, as does the minimap", async (t) => {
  const { game, page, at } = await openSandbox(t);
  const origin = () => page.locator("canvas.map-canvas").getAttribute("data-origin-x");
  await pick(game, "Roads");
  await dragCells(page, at(8, 0), at(10, 0));
  await place(game, "Housing", "House plot", at(9, 1));
  await game.click("Clear");
  await dragCells(page, at(8, 0), at(10, 0));
  await game.press("Escape");

  const near = await origin();
  await page.getByLabel("The whole town").click({ position: { x: 20, y: 55 } });
  await game.idle();
  assert.notEqual(await origin(), near);
  await page.getByRole("log").getByRole("button", { name: "lost their road" }).click();
  await game.idle();
  assert.deepEqual(game.wire.lastAnswer("inspection").footprint, {
    ...at(9, 1),
    width: 1,
    height: 1,
  });
});

test("a click on a hill finds the tile that is seen there", async (t) => {
  const start = join(scratch(t), "start.limes");
  limes(["new", "city", "-o", start, "--scenario", "second_rome"]);
  const game = await openGame(t, start);
  const { map } = streetsOf(game);
  const levels = map.elevation.map((level, index) => (map.terrain[index] === "open" ? level : 0));
  const top = levels.indexOf(Math.max(...levels));
  assert.ok(levels[top] >= 2);
  const cell = { x: top % map.width, y: Math.floor(top / map.width) };
  await clickCell(game.page, raised(game, cell));
  await game.idle();
  assert.deepEqual(game.wire.lastAnswer("inspection").footprint, { ...cell, width: 1, height: 1 });
});
