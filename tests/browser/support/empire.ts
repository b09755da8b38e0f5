// Playing the world map with the real mouse.
import assert from "node:assert/strict";
import type { Game } from "./game";
import { clickCell, type Point, worldCell } from "./map";

export function worldOf(game: Game) {
  return game.wire.screen.snapshot;
}

export function ownCities(game: Game) {
  return worldOf(game).cities.filter(({ own }) => own);
}

export function ownUnits(game: Game, key?: string) {
  const kinds = game.wire.rules.empire.units;
  return worldOf(game).units.filter(({ own, type }) => own && (!key || kinds[type].key === key));
}

/** One property of a tile, such as its "owner". */
export function tileOf(game: Game, property: string, { x, y }: Point) {
  const { map, shape } = worldOf(game);
  return map[property][(y * shape.width + x) >> 1];
}

export function tilesHeld(game: Game): number {
  const { map, player } = worldOf(game);
  return map.owner.filter((owner) => owner === player).length;
}

export async function clickTile(game: Game, tile: Point, button: "left" | "right" = "left") {
  await clickCell(game.page, worldCell(tile), { button });
  await game.idle();
}

/** Fills in the set-up from the title screen. Options are given by their label and value. */
export async function startGame(game: Game, mode: string, seed: number, options = {}) {
  await game.click("New game");
  await game.click(mode);
  for (const [label, value] of Object.entries(options)) {
    await game.page.getByLabel(label, { exact: true }).selectOption({ value: String(value) });
  }
  await game.page.getByLabel("Seed", { exact: true }).fill(String(seed));
  await game.click("Begin");
  await game.page.waitForSelector(".screen");
}

export async function endTurns(game: Game, count: number) {
  for (let turn = 0; turn < count; turn++) {
    await game.click("End turn");
  }
}

export async function playUntil(game: Game, what: string, done: () => unknown) {
  for (let turns = 0; !done(); turns++) {
    assert.ok(turns < 30, `${what} within 30 turns`);
    await endTurns(game, 1);
  }
}

export function buildList(game: Game) {
  return game.page.getByRole("list", { name: "What the city can build" });
}

export async function build(game: Game, item: string) {
  await buildList(game)
    .getByRole("button", { name: new RegExp(`^${item}`) })
    .click();
  await game.idle();
}

export function cityPanel(game: Game, city: { name: string }) {
  return game.page.getByRole("region", { name: city.name, exact: true });
}
