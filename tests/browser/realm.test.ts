import assert from "node:assert/strict";
import { test } from "node:test";
import {
  build,
  cityPanel,
  clickTile,
  endTurns,
  ownCities,
  ownUnits,
  playUntil,
  startGame,
  tileOf,
  worldOf,
} from "./support/empire";
import { type Game, openGame } from "./support/game";
import { preparedSave } from "./support/program";

function keyOf(game: Game, table: string, id: number): string {
  return game.wire.rules.empire[table][id].key;
}

async function tick(game: Game, side: string, term: string) {
  await game.page.getByRole("region", { name: side }).getByLabel(term).check();
  await game.idle();
}

test("E-CITY-6: a city hurries, follows its queue, and sends units to its rally point", async (t) => {
  const start = preparedSave(t, "realm");
  const game = await openGame(t, start);
  const [capital] = ownCities(game);
  await game.click("Cities");
  await game.click(capital.name);
  await cityPanel(game, capital).waitFor();

  await build(game, "Warrior");
  for (const click of ["Queue: Barracks", "Queue: Worker", "Queue: Scout"]) {
    await game.click(click);
  }
  await game.click("Remove: Worker");
  await game.click("Sooner: Scout");
  const queue = game.page.getByRole("list", { name: "Queue" });
  assert.match(await queue.innerText(), /^then Scout.*then Barracks[^W]*$/s);

  const field = { x: capital.at.x - 2, y: capital.at.y };
  await game.click("Rally");
  await clickTile(game, field);
  await game.click("Hurry: 1 citizen");
  await game.click("Drive them on");
  assert.equal(ownCities(game)[0].size, capital.size - 1);

  await endTurns(game, 2);
  assert.deepEqual(ownUnits(game, "warrior")[0].at, field);
  assert.equal(keyOf(game, "units", ownCities(game)[0].own.building.unit), "scout");
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("E-DIP-3: a rival refuses to give a technology away, and sells it at its price", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  const { gold } = worldOf(game).realm;
  await game.click("Rivals");
  await game.click("Negotiate");
  await tick(game, "You get", "Pottery");
  assert.ok(await game.button("Propose").isDisabled());

  await game.click("Balance with gold");
  const price = Number(await game.page.getByRole("spinbutton").first().inputValue());
  await game.click("Propose");
  const { realm } = worldOf(game);
  assert.ok(price > 0);
  assert.equal(realm.gold, gold - price);
  assert.ok(realm.techs.some((tech) => keyOf(game, "techs", tech) === "pottery"));
});

test("E-DIP-2: an offer to another person waits for their turn, and becomes a treaty", async (t) => {
  const game = await openGame(t, preparedSave(t, "shared"));
  await game.click("Take the turn");
  await game.click("Rivals");
  await game.click("Negotiate");
  await tick(game, "You give", "Right of passage");
  await game.click("Propose");
  await game.click("Close");
  await endTurns(game, 1);

  await game.click("Take the turn");
  await game.click("An offer from Rome");
  assert.match(await game.page.getByRole("dialog").innerText(), /You get\s+Right of passage/);
  await game.click("Accept");
  await game.click("Rivals");
  await game.page.getByText("From Rome: Right of passage").waitFor();
});

test("E-GOV-2: a revolution passes through anarchy", async (t) => {
  const game = await openGame(t, preparedSave(t, "realm"));
  const government = () => keyOf(game, "governments", worldOf(game).realm.government);
  await game.click(/Despotism/);
  await game.click("Adopt Monarchy");
  await game.click("Revolt");
  assert.equal(government(), "anarchy");
  await game.click("Close");
  await playUntil(game, "the end of anarchy", () => government() !== "anarchy");
  assert.equal(government(), "monarchy");
});

test("an order is undone, and turns end by themselves until a road is laid", async (t) => {
  const start = preparedSave(t, "realm");
  const game = await openGame(t, start);
  const [capital, town] = ownCities(game);
  const before = await game.hash();
  await game.click("Fortify");
  await game.click("Undo");
  assert.equal(await game.hash(), before);
  assert.ok(await game.button("Undo").isDisabled());

  const end = { x: capital.at.x - 2, y: capital.at.y - 2 };
  await game.click("Road to");
  await clickTile(game, end);
  for (const city of [capital, town]) {
    await clickTile(game, city.at);
    await build(game, "Wealth");
    await game.click("Close");
  }
  assert.ok(await game.button("End turns until needed").isDisabled());
  await game.click("Choose what to study");
  await game.click(/^Masonry/);

  await game.click("End turns until needed");
  await game.button("1 unit needs orders").waitFor();
  await game.page.getByRole("button", { name: "End turns until needed", pressed: false }).waitFor();
  assert.equal(tileOf(game, "road", end), 1);
  assert.ok(worldOf(game).turn >= 6);
  assert.equal(await game.hash(), game.replayedHash(start));
});

test("a chosen people starts on islands, with six roads to victory", async (t) => {
  const game = await openGame(t);
  await startGame(game, "Empire", 7, { World: 60, People: "egypt", Land: "archipelago" });
  assert.equal(game.wire.sent.find(({ type }) => type === "new_game").setup.land, "archipelago");
  await game.page.getByRole("heading", { name: "Egypt" }).waitFor();
  await game.click("Roads to victory");
  assert.equal(await game.page.getByRole("dialog").getByRole("heading", { level: 3 }).count(), 6);
  assert.ok(await game.button("Set sail").isDisabled());
});
