// The technology tree, the history, the culture overlay and the rivals' replay.
import assert from "node:assert/strict";
import { join } from "node:path";
import { type TestContext, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { endTurns, ownCities, tileOf, worldOf } from "./support/empire";
import { openGame, patienceFor } from "./support/game";
import { hoverCell, worldCell } from "./support/map";
import { limes, scratch } from "./support/program";

/** A small world, played by the AI for some turns and then handed to the human. */
function gameAfter(t: TestContext, turns: number) {
  const file = join(scratch(t), "game.limes");
  limes(["new", "empire", "--size", "60", "--seed", "3", "-o", file]);
  limes(["run", file, "--auto", "--turns", String(turns), "-o", file]);
  return openGame(t, file);
}

test("E-TECH-2: a distant goal in the tree sets the scholars on what it needs", async (t) => {
  const game = await gameAfter(t, 5);
  const { techs } = game.wire.rules.empire;
  await game.page.keyboard.press("F2");
  await game.page.locator(".tech.locked").last().click();
  await game.idle();

  const { goal, research } = worldOf(game).realm;
  assert.equal(await game.page.locator(".tech").count(), techs.length);
  assert.equal(goal, techs.length - 1);
  assert.notEqual(research.tech, goal);
  assert.equal(await game.page.locator(".tech.studying .tech-step").innerText(), "1");

  await game.page.locator(".tech.open").first().click();
  await game.idle();
  assert.equal(worldOf(game).realm.goal, null);
  assert.equal(await game.page.getByRole("dialog").count(), 0);
});

test("the history ends at today's score, and reads back under the pointer", async (t) => {
  const game = await gameAfter(t, 40);
  const { players, player } = worldOf(game);
  await game.page.keyboard.press("F7");
  const own = game.page
    .getByRole("list", { name: "Standings" })
    .getByRole("listitem")
    .filter({ hasText: "Rome" })
    .locator("b");
  assert.equal(Number(await own.innerText()), players[player].score);

  await game.click("Land");
  const today = Number(await own.innerText());
  await game.page.locator(".u-over").hover({ position: { x: 2, y: 50 } });
  await game.idle();
  assert.ok(Number(await own.innerText()) < today);
});

test("E-BORDER-3: the overlay foretells the turn when a tile is won, and says why", async (t) => {
  const game = await gameAfter(t, 5);
  const [capital] = ownCities(game);
  const tile = [-2, 2]
    .flatMap((across) =>
      [-2, 2].map((down) => ({ x: capital.at.x + across, y: capital.at.y + down })),
    )
    .find((at) => tileOf(game, "sight", at) === "visible" && tileOf(game, "owner", at) === null);
  const tip = game.page.getByRole("tooltip");
  await game.click("Claims");
  await hoverCell(game.page, worldCell(tile));
  const forecast = await tip.getByText(/^Passes to Rome in/).innerText();

  await endTurns(game, Number(/\d+/.exec(forecast)) - 1);
  assert.equal(tileOf(game, "owner", tile), null);
  await endTurns(game, 1);
  assert.equal(tileOf(game, "owner", tile), worldOf(game).player);
  await hoverCell(game.page, worldCell(tile));
  await tip.getByText(`Held by ${capital.name}. No rival`).waitFor();
});

test("the rivals' moves are played as the turn begins, and Space skips them", async (t) => {
  const game = await gameAfter(t, 90);
  const { page } = game;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  for (let step = 0; step < 4; step++) {
    await page.keyboard.press("-");
  }
  // With the page's clock stopped, a replay lasts until it is skipped.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (let turns = 0; turns < 10 && !(await game.button("Skip").isVisible()); turns++) {
    const { turn } = worldOf(game);
    if (await page.getByRole("dialog").isVisible()) {
      await page.keyboard.press("Escape");
    }
    await game.button("End turn").click();
    const checkPatience = patienceFor("the next turn");
    while (worldOf(game).turn === turn) {
      checkPatience();
      await sleep(20);
    }
    await sleep(200);
  }
  assert.ok(await game.button("Skip").isVisible());
  assert.ok(worldOf(game).sightings.length > 0);

  await page.keyboard.press("Space");
  await game.button("Skip").waitFor({ state: "hidden" });
});
