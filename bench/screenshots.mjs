// The README's pictures, from real play: npx tsx bench/screenshots.mjs docs
import { join } from "node:path";
import { atEachScale } from "./scales.mjs";

const [folder = "build"] = process.argv.slice(2);

await atEachScale(async (scale, { page }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  for (const clear of await page.locator(".news-actions button").last().all()) {
    await clear.click();
  }
  if (scale !== "empire") {
    await page.keyboard.press("1");
  }
  await page.mouse.move(800, 0);
  await page.waitForTimeout(2000);
  await page.screenshot({ path: join(folder, `${scale}.jpg`), quality: 80 });
});
