// The README's pictures, from real play: npx tsx bench/screenshots.mjs docs
import { join } from "node:path";
import { mapSettled } from "../tests/browser/support/map.ts";
import { atEachScale } from "./scales.mjs";

const [folder = "build"] = process.argv.slice(2);

await atEachScale(async (scale, { page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.mouse.move(800, 0);
  await page.waitForTimeout(1000);
  await mapSettled(page);
  await page.screenshot({ path: join(folder, `${scale}.jpg`), quality: 80 });
});
