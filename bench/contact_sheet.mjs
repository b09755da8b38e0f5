// Twelve governed towns at year 25, as the game draws them: npx tsx bench/contact_sheet.mjs SHEET.jpg
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { launchChromium } from "../tests/browser/support/chromium.ts";
import { mapSettled, zoomMap } from "../tests/browser/support/map.ts";
import { PROGRAM, serve } from "../tests/browser/support/program.ts";

const TOWNS = 12;
const YEARS = 25;
const COLUMNS = 3;
const SCREEN = { width: 1500, height: 850 };
const SHEET_WIDTH = 2100;
const MAP_ALONE =
  "* { visibility: hidden !important } .map-canvas { visibility: visible !important }";

async function photograph(page, seed) {
  const home = mkdtempSync(join(tmpdir(), "limes-sheet-"));
  const file = join(home, "town.limes");
  execFileSync(join(dirname(PROGRAM), "governed_town"), ["--seed", seed, YEARS, "-o", file]);
  const server = await serve(home, { file });
  try {
    await page.goto(server.url);
    await mapSettled(page);
    await page.addStyleTag({ content: MAP_ALONE });
    await zoomMap(page, -8);
    await mapSettled(page);
    return await page.screenshot({ type: "jpeg", quality: 95 });
  } finally {
    await server.stop();
    rmSync(home, { recursive: true, force: true });
  }
}

function sheetOf(pictures) {
  const images = pictures.map(
    (picture) =>
      `<img style="width: 100%" src="data:image/jpeg;base64,${picture.toString("base64")}">`,
  );
  const grid = `display: grid; grid-template-columns: repeat(${COLUMNS}, 1fr); gap: 4px`;
  return `<body style="margin: 0; background: black; ${grid}">${images.join("")}</body>`;
}

const [path = "build/towns.jpg"] = process.argv.slice(2);
execFileSync("cmake", ["--build", "build/release", "--target", "governed_town"]);
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: SCREEN });
  const pictures = [];
  for (let seed = 1; seed <= TOWNS; seed++) {
    pictures.push(await photograph(page, seed));
  }
  const sheet = await browser.newPage({ viewport: { width: SHEET_WIDTH, height: 100 } });
  await sheet.setContent(sheetOf(pictures));
  await sheet.locator("body").screenshot({ path, quality: 60 });
} finally {
  await browser.close();
}
