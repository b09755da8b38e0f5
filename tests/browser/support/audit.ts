// Looks over whatever the page shows, for what would shut a player out.
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** The serious and critical faults that axe-core finds. */
async function barriersOn(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.addScriptTag({ path: AXE });
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

/** The buttons, bars and panels whose words are wider than they are. */
function overflowsOn(page: Page): Promise<string[]> {
  const boxes = page.locator(".button, .top-bar-stats, .panel-head h2, .panel-body");
  return boxes.evaluateAll((all) =>
    all
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
      .map(({ className, textContent }) => `too wide (${className}): ${textContent.slice(0, 60)}`),
  );
}

export async function faultsOn(page: Page): Promise<string[]> {
  await page.evaluate(() => document.fonts.ready);
  return [...(await barriersOn(page)), ...(await overflowsOn(page))];
}
