// Lays out a village with the mouse, on whatever ground the game has dealt.
import { LEVELS_IN_A_CELL } from "../../../client/map/relief";
import { type Game, patienceFor } from "./game";
import { clickCell, dragCells, type Point } from "./map";

/** The village's block, with its street along the middle row. */
const LENGTH = 19;
const HALF_WIDTH = 3;
const FARM = { x: 17, y: -2 };

export const streetsOf = (game: Game) => game.wire.screen.snapshot;

export function buildingsOf(game: Game, key: string) {
  const types = game.wire.rules.city.buildings;
  return streetsOf(game).buildings.filter(({ type }) => types[type].key === key);
}

/** Where to aim for a level tile, which is drawn higher on a hill. */
export function raised(game: Game, { x, y }: Point): Point {
  const { map } = streetsOf(game);
  const rise = map.elevation[y * map.width + x] / LEVELS_IN_A_CELL;
  return { x: x - rise, y: y - rise };
}

/** The west end of the street of the nearest clear, level block with meadow for its farm. */
export function findSite(map): Point {
  const indexOf = ({ x, y }: Point) => y * map.width + x;
  const inside = ({ x, y }: Point, margin: number) =>
    x >= margin && y >= margin && x < map.width - margin && y < map.height - margin;

  function fits(site: Point) {
    for (let x = site.x; x < site.x + LENGTH; x++) {
      for (let y = site.y - HALF_WIDTH; y <= site.y + HALF_WIDTH; y++) {
        const at = indexOf({ x, y });
        const clear =
          ["open", "scrub", "trees"].includes(map.terrain[at]) && map.way[at] === "none";
        const level = map.elevation[at] === map.elevation[indexOf(site)];
        if (!inside({ x, y }, map.margin + 1) || !clear || !level) {
          return false;
        }
      }
    }
    return map.meadow[indexOf({ x: site.x + FARM.x, y: site.y + FARM.y })] === 1;
  }

  const queue = [map.entry];
  const seen = new Set([indexOf(map.entry)]);
  for (const at of queue) {
    if (fits(at)) {
      return at;
    }
    for (const [dx, dy] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const next = { x: at.x + dx, y: at.y + dy };
      const index = indexOf(next);
      const walkable =
        ["open", "scrub", "ramp"].includes(map.terrain[index]) || map.way[index] !== "none";
      if (inside(next, 0) && walkable && !seen.has(index)) {
        seen.add(index);
        queue.push(next);
      }
    }
  }
  throw new Error("This ground has no place for the village");
}

/** Opens a group of the build menu, and takes one of its buildings. */
export async function pick(game: Game, group: string, building?: string) {
  const tile = (panel: string, name: string) =>
    game.page
      .getByRole("region", { name: panel, exact: true })
      .getByRole("button", { name, exact: true });
  if ((await tile("Build", group).getAttribute("aria-pressed")) !== "true") {
    await tile("Build", group).click();
  }
  if (building) {
    await tile(group, building).click();
  }
  await game.idle();
}

/** Takes a building, and clicks each cell with it. */
export async function place(game: Game, group: string, building: string, ...cells: Point[]) {
  await pick(game, group, building);
  for (const cell of cells) {
    await clickCell(game.page, cell);
  }
  await game.idle();
}

export async function buildVillage(game: Game, site: Point) {
  const { page } = game;
  const at = (x: number, y: number) => raised(game, { x: site.x + x, y: site.y + y });

  await pick(game, "Roads", "Road");
  await dragCells(page, at(0, 0), at(9, 0));
  await dragCells(page, at(9, 0), at(18, 0));
  await place(game, "Water", "Well", at(3, -3), at(7, -1), at(12, -3));
  await pick(game, "Housing");
  await dragCells(page, at(1, -2), at(13, -1));
  await pick(game, "Beauty", "Garden");
  await dragCells(page, at(1, -3), at(13, -3));
  await dragCells(page, at(4, 1), at(11, 1));
  await place(game, "Safety", "Prefecture", at(15, 1));
  await place(game, "Safety", "Engineer’s post", at(16, 1));
  await place(game, "Civic", "Forum", at(17, 1));
  await place(game, "Food", "Wheat farm", at(FARM.x, FARM.y));
  await place(game, "Food", "Granary", at(1, 2));
  await place(game, "Food", "Market", at(13, 1));
  await page.keyboard.press("Escape");
  await game.idle();
}

/** Lets time run until something holds, then pauses. Gives the kinds of walker that were seen. */
export async function runUntil(game: Game, holds: () => boolean, speed = "Speed 3") {
  const { walkers, time } = game.wire.rules.city;
  const deadline =
    streetsOf(game).tick + 2 * time.ticks_per_day * time.days_per_month * time.months_per_year;
  const seen = new Set<string>();
  await game.button(speed).click();
  while (!holds()) {
    if (streetsOf(game).tick > deadline) {
      throw new Error("Two years passed, and it did not happen");
    }
    for (const { type } of streetsOf(game).walkers) {
      seen.add(walkers[type].key);
    }
    const { tick } = streetsOf(game);
    const checkPatience = patienceFor("time to pass");
    while (streetsOf(game).tick === tick && !holds()) {
      checkPatience();
      await game.page.waitForTimeout(50);
    }
  }
  await game.click("Pause");
  return seen;
}
