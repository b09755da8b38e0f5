// How soon the title screen can be used, and how much the client weighs:
// npx tsx bench/first_screen.mjs
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { launchChromium } from "../tests/browser/support/chromium.ts";
import { PROGRAM, serve } from "../tests/browser/support/program.ts";

const RUNS = 5;
const TARGET = { milliseconds: 2000, megabytes: 25 };
/** Each is timed from the start of the page's loading. */
const STAGES = { menu: ".title-screen nav button", "town behind it": "canvas.painted" };

/** Runs in the page, and notes the first frame in which each stage is there. */
function watch(stages) {
  window.reached = {};
  requestAnimationFrame(function look() {
    for (const [stage, selector] of Object.entries(stages)) {
      if (document.querySelector(selector)) {
        window.reached[stage] ??= Math.round(performance.now());
      }
    }
    requestAnimationFrame(look);
  });
}

/** In a new context each time, so that nothing is cached. */
async function timeOnce(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watch, STAGES);
  await page.goto(url);
  const count = Object.keys(STAGES).length;
  await page.waitForFunction((all) => Object.keys(window.reached).length === all, count);
  const reached = await page.evaluate(() => window.reached);
  await page.close();
  return reached;
}

function megabytesIn(folder) {
  const files = readdirSync(folder, { recursive: true }).map((path) =>
    statSync(join(folder, path)),
  );
  return files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6;
}

const home = mkdtempSync(join(tmpdir(), "limes-home-"));
const server = await serve(home);
const browser = await launchChromium();
try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(await timeOnce(browser, server.url));
  }
  console.table(runs);
  const megabytes = megabytesIn(join(dirname(PROGRAM), "client"));
  console.log(`The client is ${megabytes.toFixed(1)} MB.`);
  if (megabytes > TARGET.megabytes || runs.some(({ menu }) => menu > TARGET.milliseconds)) {
    console.error("A target is missed.");
    process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(home, { recursive: true, force: true });
}
