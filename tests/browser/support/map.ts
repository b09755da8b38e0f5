// Aims the real mouse at the map, knowing only what the canvas says of its camera.
import type { Page } from "playwright-core";

export interface Point {
  x: number;
  y: number;
}

const CANVAS = "canvas.map-canvas";
const MAX_PANS = 60;

/** The map's cell for a tile of the world, which is named by its screen column and row. */
export function worldCell({ x, y }: Point): Point {
  return { x: (x + y) / 2, y: (y - x) / 2 };
}

/** Waits until the camera is still and all the ground in view is painted. */
export async function mapSettled(page: Page) {
  await nextFrame(page);
  await page.waitForSelector(`${CANVAS}[data-settled="true"]`);
}

/** Where the middle of a cell is on the page, which may be out of sight. */
export async function cellPosition(page: Page, cell: Point): Promise<Point> {
  await nextFrame(page);
  return page.locator(`${CANVAS}[data-gliding="false"]`).evaluate((canvas, { x, y }) => {
    const { originX, originY, cellWidth, periodX, periodY } = canvas.dataset;
    const box = canvas.getBoundingClientRect();
    let left = Number(originX) + ((x - y) * Number(cellWidth)) / 2;
    let top = Number(originY) + ((x + y + 1) * Number(cellWidth)) / 4;
    if (Number(periodX) > 0) {
      left -= Math.round((left - box.width / 2) / Number(periodX)) * Number(periodX);
    }
    if (Number(periodY) > 0) {
      top -= Math.round((top - box.height / 2) / Number(periodY)) * Number(periodY);
    }
    return { x: box.left + left, y: box.top + top };
  }, cell);
}

/** Pans with the middle button until a cell is clear of every panel, and gives its position. */
export async function revealCell(page: Page, cell: Point): Promise<Point> {
  for (let pans = 0; pans < MAX_PANS; pans++) {
    const position = await cellPosition(page, cell);
    if (await isOnMap(page, position)) {
      return position;
    }
    await panTowards(page, position);
  }
  throw new Error(`Cell ${cell.x},${cell.y} cannot be brought into view`);
}

export async function hoverCell(page: Page, cell: Point) {
  const { x, y } = await revealCell(page, cell);
  await page.mouse.move(x, y);
}

export async function clickCell(
  page: Page,
  cell: Point,
  options: { button?: "left" | "right"; clickCount?: number } = {},
) {
  const { x, y } = await revealCell(page, cell);
  await page.mouse.click(x, y, options);
}

/** Drags with the left button. Both cells must fit on the screen at the present zoom. */
export async function dragCells(page: Page, from: Point, to: Point) {
  await revealCell(page, to);
  await revealCell(page, from);
  if (!(await isOnMap(page, await cellPosition(page, to)))) {
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await panTowards(page, await cellPosition(page, middle));
  }
  const start = await revealCell(page, from);
  const end = await cellPosition(page, to);
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/** Turns the wheel over the middle of the map: in by whole steps, or out if negative. */
export async function zoomMap(page: Page, steps: number) {
  const { x, y } = await middleOfMap(page);
  await page.mouse.move(x, y);
  for (let step = 0; step < Math.abs(steps); step++) {
    await page.mouse.wheel(0, -120 * Math.sign(steps));
    await nextFrame(page);
  }
}

async function panTowards(page: Page, position: Point) {
  const middle = await middleOfMap(page);
  const within = (offset: number, most: number) => Math.max(-most, Math.min(most, offset));
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(
    middle.x - within(position.x - middle.x, middle.x * 0.9),
    middle.y - within(position.y - middle.y, middle.y * 0.9),
  );
  await page.mouse.up({ button: "middle" });
}

async function middleOfMap(page: Page): Promise<Point> {
  const box = await page.locator(CANVAS).boundingBox();
  if (!box) {
    throw new Error("The map is not on the screen");
  }
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

function isOnMap(page: Page, position: Point) {
  return page.evaluate(
    ({ x, y, selector }) => document.elementFromPoint(x, y)?.matches(selector) ?? false,
    { ...position, selector: CANVAS },
  );
}

export async function nextFrame(page: Page) {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
}
