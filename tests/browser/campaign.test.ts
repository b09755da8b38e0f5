import assert from "node:assert/strict";
import { test } from "node:test";
import {
  build,
  clickTile,
  endTurns,
  ownCities,
  playUntil,
  tilesHeld,
  worldOf,
} from "./support/empire";
import { type Game, openGame } from "./support/game";
import { clickCell, dragCells, hoverCell, mapSettled, worldCell, zoomMap } from "./support/map";
import { headlessScreens, moddedCampaign, preparedSave } from "./support/program";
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

const reportOf = (game: Game) => game.page.getByRole("list", { name: "Report to the empire" });

const arrived = (game: Game, scale: "streets" | "empire") =>
  game.page.waitForSelector(`.screen.${scale}`);

async function enterCapital(game: Game) {
  await clickTile(game, ownCities(game)[0].at);
  await game.page.keyboard.press("Enter");
  await arrived(game, "streets");
}

test("G-REPORT-1 G-GOV-1: a theatre and temples raise the culture rating, and the border grows sooner", async (t) => {
  const start = preparedSave(t, "wonders");
  const game = await openGame(t, start);
  const { page, wire } = game;
  const held = tilesHeld(game);
  await enterCapital(game);
  await game.click("Take over");
  const site = findSite(streetsOf(game).map);
  const at = (x: number, y: number) => raised(game, { x: site.x + x, y: site.y + y });
  await buildVillage(game, site);
  await pick(game, "Clear");
  await dragCells(page, at(4, 1), at(11, 1));
  await game.idle();
  const plainVillage = wire.sent.filter(({ type }) => type === "play");

  await place(game, "Shows", "Theatre", at(4, 1));
  await place(game, "Temples", "Temple of Mars", at(6, 1));
  await place(game, "Temples", "Temple of Venus", at(8, 1));
  await page.keyboard.press("Escape");
  assert.equal(streetsOf(game).ratings.culture, 0);
  await runUntil(game, () => wire.screen.town.ticks_left === 0, "Speed 4");
  const rating = streetsOf(game).ratings.culture;
  assert.ok(rating >= 30, `the rating is ${rating}`);

  await page.keyboard.press("Escape");
  await page.getByText("The streets make their first report").waitFor();
  await endTurns(game, 1);
  await reportOf(game)
    .getByText(/^\+\d+ culture$/)
    .waitFor();
  await game.click("Report");
  await page.getByRole("cell", { name: `A culture rating of ${rating} adds` }).waitFor();
  await page.keyboard.press("Escape");
  await endTurns(game, 4);
  assert.ok(tilesHeld(game) > held);

  // The same village without them has the border one turn later.
  const play = (request: object) => ({ type: "play", request });
  const endTurn = play({ type: "empire_order", command: { type: "end_turn" } });
  const without = [...plainVillage, play({ type: "look_at_world" }), ...Array(6).fill(endTurn)];
  const tiles = headlessScreens(start, without)
    .slice(-2)
    .map(({ snapshot: { map, player } }) => map.owner.filter((owner) => owner === player).length);
  assert.deepEqual(tiles, [held, tilesHeld(game)]);
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("G-GOV-1: governors are set for many cities at once, and keep off reserved ground", async (t) => {
  const game = await openGame(t, preparedSave(t, "wonders"));
  const { page, wire } = game;
  const focuses = () => wire.screen.towns.map(({ focus }) => wire.rules.city.focuses[focus]?.key);
  assert.deepEqual(focuses(), ["balanced", "balanced"]);
  await page.keyboard.press("F4");
  await page.getByLabel("Tick every city").check();
  await page.getByLabel("Governors of the 2 ticked cities").selectOption({ label: "Culture" });
  await game.idle();
  assert.deepEqual(focuses(), ["culture", "culture"]);
  await page.keyboard.press("Escape");

  await enterCapital(game);
  await game.click("Take over");
  assert.equal(streetsOf(game).governor.focus, null);
  await game.click("Hand over to a governor");
  assert.equal(await page.getByRole("combobox").locator(":checked").innerText(), "Culture");

  const [{ footprint: keep }] = buildingsOf(game, "keep");
  const block = { x: keep.x - 7, y: keep.y - 7, width: 6, height: 6 };
  await game.click("Reserve ground");
  await dragCells(page, raised(game, block), raised(game, { x: block.x + 5, y: block.y + 5 }));
  await game.idle();
  assert.deepEqual(streetsOf(game).governor.reserved, [block]);
  const within = ({ footprint: { x, y, width, height } }) =>
    x + width > block.x && x < block.x + 6 && y + height > block.y && y < block.y + 6;
  const standing = () =>
    streetsOf(game)
      .buildings.filter(within)
      .map(({ id }) => id);
  const before = standing();
  await runUntil(game, () => wire.screen.town.ticks_left === 0, "Speed 4");
  assert.ok(streetsOf(game).people.population > 0);
  assert.deepEqual(standing(), before);
});

test("G-YEAR-2: zooming goes into a city and out again, where gold is granted under its charter", async (t) => {
  const game = await openGame(t, preparedSave(t, "wonders"));
  const { page } = game;
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await hoverCell(page, worldCell(ownCities(game)[0].at));
  await page.keyboard.press("+");
  await page.keyboard.press("+");
  await arrived(game, "streets");
  await page.locator(".map-passage").waitFor({ state: "detached" });

  const { treasury } = streetsOf(game).money;
  await game.click("Charter");
  await page.getByRole("row", { name: /Needs the technology.*Large statue/ }).waitFor();
  const sum = 10 * game.wire.rules.campaign.charter.denarii_for_gold;
  await game.click(`Grant 10 gold as ${sum} Dn`);
  assert.equal(streetsOf(game).money.treasury, treasury + sum);
  await page.keyboard.press("Escape");

  await page.keyboard.press("-");
  await page.keyboard.press("-");
  await mapSettled(page);
  await zoomMap(page, -1);
  await arrived(game, "empire");
  assert.equal(worldOf(game).realm.gold, 390);
});

test("a settler that would crowd people off the streets is warned of", async (t) => {
  const game = await openGame(t, preparedSave(t, "wonders"));
  const warning = game.page.getByText("would leave no room for some on the streets");
  await clickTile(game, ownCities(game)[0].at);
  await build(game, "Settler");
  assert.equal(await warning.count(), 0);
  await build(game, "Wealth");
  await playUntil(game, "The streets fill", () => game.wire.screen.towns[0].spare_citizens < 2);
  await build(game, "Settler");
  await warning.waitFor();
});

test("a notice of trouble takes the player to those streets", async (t) => {
  const neverPleased = "[report]\nunhappy_below = 100\ncontent_from = 100\n";
  const game = await openGame(t, moddedCampaign(t, neverPleased));
  await game.click("Found city");
  await game.page.keyboard.press("Escape");
  await endTurns(game, 1);
  await game.click(/The streets of Roma are angry/);
  await arrived(game, "streets");
  await reportOf(game).getByText("One content citizen is unhappy").waitFor();
});

test("a click on a roof picks the building, and not the ground behind it", async (t) => {
  const game = await openGame(t, preparedSave(t, "wonders"));
  await enterCapital(game);
  await mapSettled(game.page);
  const [{ footprint: keep }] = buildingsOf(game, "keep");
  await clickCell(game.page, raised(game, { x: keep.x - 1, y: keep.y - 1 }));
  await game.idle();
  assert.deepEqual(game.wire.lastAnswer("inspection").footprint, keep);
});
