import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { serveMapPage } from "./map/serve";
import { launchChromium } from "./support/chromium";
import { cellPosition, clickCell, dragCells, hoverCell, mapSettled, zoomMap } from "./support/map";

test("the map", async (t) => {
  const server = await serveMapPage();
  t.after(server.close);
  const browser = await launchChromium();
  t.after(() => browser.close());

  async function open(query: string, deviceScaleFactor = 1) {
    const page = await browser.newPage({
      viewport: { width: 800, height: 500 },
      deviceScaleFactor,
    });
    await page.goto(`${server.url}?${query}`);
    return page;
  }

  await t.test("a click names the cell under it, at any zoom and pixel ratio", async () => {
    const page = await open("zoom=1.25", 1.25);
    for (let step = 0; step < 6; step++) {
      await clickCell(page, { x: 70 + step, y: 85 });
      assert.equal(await page.title(), `click ${70 + step},85`);
      await zoomMap(page, -1);
    }
    assert.equal(await page.getAttribute("canvas", "data-cell-width"), "32");
    await page.close();
  });

  await t.test("the right button clicks when still, and only pans when dragged", async () => {
    const page = await open("");
    const cell = { x: 80, y: 80 };
    const before = await cellPosition(page, cell);
    await page.mouse.move(300, 200);
    await page.mouse.down({ button: "right" });
    await page.mouse.move(420, 150, { steps: 4 });
    await page.mouse.up({ button: "right" });
    assert.deepEqual(await cellPosition(page, cell), { x: before.x + 120, y: before.y - 50 });
    assert.equal(await page.title(), "");
    await clickCell(page, cell, { button: "right" });
    assert.equal(await page.title(), "right 80,80");
    await page.close();
  });

  await t.test("keys and a trackpad steer the camera", async () => {
    const page = await open("");
    const cell = { x: 80, y: 80 };
    const before = await cellPosition(page, cell);
    await page.mouse.move(300, 200);
    await page.mouse.wheel(12, 8);
    await page.waitForSelector('canvas[data-origin-x="388"]');
    assert.deepEqual(await cellPosition(page, cell), { x: before.x - 12, y: before.y - 8 });
    await page.keyboard.press("ArrowLeft");
    assert.ok((await cellPosition(page, cell)).x > before.x);
    await page.keyboard.press("-");
    await page.waitForSelector('canvas[data-cell-width="96"]');
    await page.close();
  });

  await t.test("a tool takes the left button, and Escape cancels its drag", async () => {
    const page = await open("tool");
    await dragCells(page, { x: 79, y: 80 }, { x: 82, y: 80 });
    assert.equal(await page.title(), "end 79,80 82,80");
    await hoverCell(page, { x: 80, y: 81 });
    await page.mouse.down();
    await page.keyboard.press("Escape");
    await page.mouse.up();
    assert.equal(await page.title(), "cancel 80,81 80,81");
    await page.close();
  });

  await t.test("the keys alone click and drag, and the map follows their pointer", async () => {
    const page = await open("");
    const press = async (...keys: string[]) => {
      for (const key of keys) {
        await page.keyboard.press(key);
      }
    };
    await mapSettled(page);
    await press("Control+ArrowUp", "Control+ArrowUp", ";");
    assert.equal(await page.title(), "click 80,79");
    await press(...Array(20).fill("Control+ArrowLeft"), "'");
    assert.equal(await page.title(), "right 60,79");

    await page.goto(`${server.url}?tool`);
    await mapSettled(page);
    await press(";");
    await page.keyboard.down(";");
    await press("Control+ArrowRight", "Control+ArrowRight", "Control+ArrowDown");
    await page.keyboard.up(";");
    assert.equal(await page.title(), "end 80,80 82,81");
    await page.close();
  });

  await t.test("ground repainted after a change is the ground painted afresh", async () => {
    const page = await open("tool");
    const bare = await picture(page);
    // This cell lies on the corner where four chunks meet.
    await clickCell(page, { x: 80, y: 80 });
    const changed = await picture(page);
    await page.goto(`${server.url}?road=80,80`);
    assert.ok(changed !== bare);
    assert.ok(changed === (await picture(page)));
    await page.close();
  });

  await t.test("scenery hides a figure behind it, and not one in front", async () => {
    const behind = await open("marker=77.2,81.2");
    assert.equal(await markerPixels(behind), 0);
    await behind.goto(`${server.url}?marker=79.2,83.2`);
    assert.ok((await markerPixels(behind)) > 100);
    await behind.close();
  });

  await t.test("water moves by itself", async () => {
    const page = await open("zoom=0.25");
    const before = await picture(page);
    await page.evaluate(() => document.documentElement.classList.remove("still"));
    await page.waitForFunction(
      (still) => document.querySelector("canvas").toDataURL() !== still,
      before,
      { polling: 200 },
    );
    await page.close();
  });

  await t.test("with reduced motion, nothing is drawn while nothing changes", async () => {
    const page = await open("");
    await mapSettled(page);
    await page.evaluate(`document.querySelector("canvas").getContext("2d").reset()`);
    const wiped = await picture(page);
    await page.waitForTimeout(300);
    assert.ok(wiped === (await picture(page)));
    await page.keyboard.press("ArrowUp");
    assert.ok(wiped !== (await picture(page)));
    await page.close();
  });
});

async function picture(page: Page) {
  await mapSettled(page);
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

async function markerPixels(page: Page) {
  await mapSettled(page);
  return page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffff00ff).length;
  });
}
