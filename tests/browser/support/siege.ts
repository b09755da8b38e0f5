import type { Game } from "./game";
import { clickCell, dragCells } from "./map";

export function siegeOf(game: Game) {
  return game.wire.screen.snapshot;
}

export async function startSiege(game: Game, scenario: string, seed = 1) {
  await game.click("New game");
  await game.click("Siege");
  await game.click(scenario);
  await game.page.getByLabel("Seed", { exact: true }).fill(String(seed));
  await game.click("Begin");
  await game.button("Sound the attack").waitFor();
}

/** A cell by its offset from the middle of the keep. */
export function fromKeep(game: Game, [x, y]: number[]) {
  const { keep } = siegeOf(game);
  return { x: keep.x + (keep.width >> 1) + x, y: keep.y + (keep.height >> 1) + y };
}

/** Drags, or with one offset clicks, with the tool in hand. */
export async function stroke(game: Game, from: number[], to?: number[]) {
  if (to) {
    await dragCells(game.page, fromKeep(game, from), fromKeep(game, to));
  } else {
    await clickCell(game.page, fromKeep(game, from));
  }
  await game.idle();
}

export function worksOf(game: Game, key: string) {
  return siegeOf(game).works.filter(({ kind }) => game.wire.rules.siege.works[kind].key === key);
}

export function troopsOf(game: Game, side: string) {
  return siegeOf(game).troops.filter((troop) => troop.side === side);
}

export function report(game: Game) {
  return game.page.getByRole("region", { name: /^The keep (is taken|holds)$/ });
}
