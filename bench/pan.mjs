// Frames a second while the map pans, in Chromium with no GPU:
//   npx tsx bench/pan.mjs          a real game at each of the three scales
//   npx tsx bench/pan.mjs map      the map alone
//   npx tsx bench/pan.mjs CITY     the city in that file, at several speeds
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serveMapPage } from "../tests/browser/map/serve.ts";
import { launchChromium } from "../tests/browser/support/chromium.ts";
import { mapSettled } from "../tests/browser/support/map.ts";
import { serve } from "../tests/browser/support/program.ts";
import { atEachScale } from "./scales.mjs";

const TARGET_FRAMES = 30;
const SECONDS_EACH_WAY = 1.5;
const CASES = [
  { zoom: 1, walkers: 0 },
  { zoom: 1, walkers: 1000 },
  { zoom: 0.5, walkers: 1000 },
  { zoom: 0.25, walkers: 0 },
  { zoom: 0.25, walkers: 1000 },
];
const CITY_CASES = [
  { name: "paused", keys: [] },
  { name: "speed 1", keys: ["1"] },
  { name: "speed 2, zoom 0.25", keys: ["-", "-", "2"] },
  { name: "speed 2, an overlay", keys: ["o", "o", "2"] },
  { name: "speed 4", keys: ["4"] },
];

/** The most that this machine shows: a canvas of the same size, filled on every frame. */
const EMPTY_CANVAS = `<body style="margin: 0"><canvas width="1280" height="720"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d", { alpha: false });
  requestAnimationFrame(function fill(now) {
    context.fillStyle = "hsl(" + now + " 50% 50%)";
    context.fillRect(0, 0, 1280, 720);
    requestAnimationFrame(fill);
  });
</script>`;

/** CPU seconds used so far by all of Chromium's processes. */
async function cpuSeconds(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Pans round a square with the arrow keys, over ground that has not been painted yet. */
async function measure(page, session) {
  await page.evaluate(`{
    const times = (window.frameTimes = []);
    requestAnimationFrame(function note(now) {
      times.push(now);
      requestAnimationFrame(note);
    });
  }`);
  const cpuBefore = await cpuSeconds(session);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
    await page.keyboard.down(key);
    await page.waitForTimeout(SECONDS_EACH_WAY * 1000);
    await page.keyboard.up(key);
  }
  const times = await page.evaluate("frameTimes");
  const cpu = (await cpuSeconds(session)) - cpuBefore;
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  gaps.sort((a, b) => a - b);
  return {
    "frames a second": Math.round((gaps.length * 1000) / (times.at(-1) - times[0])),
    "95th percentile, ms": Math.round(gaps[Math.floor(gaps.length * 0.95)]),
    "CPU a frame, ms": Math.round((cpu * 10000) / gaps.length) / 10,
  };
}

async function measureMap(page, session) {
  const server = await serveMapPage();
  const results = {};
  try {
    for (const { zoom, walkers } of CASES) {
      await page.goto(`${server.url}?zoom=${zoom}&walkers=${walkers}`);
      await mapSettled(page);
      results[`zoom ${zoom}, ${walkers} walkers`] = await measure(page, session);
    }
  } finally {
    server.close();
  }
  return results;
}

/** The whole game, with the program running the city on the same machine. */
async function measureCity(page, session, file) {
  const home = mkdtempSync(join(tmpdir(), "limes-pan-"));
  const server = await serve(home, { file });
  const results = {};
  try {
    for (const { name, keys } of CITY_CASES) {
      await page.goto(server.url);
      await mapSettled(page);
      while ((await page.getByRole("dialog").count()) > 0) {
        await page.keyboard.press("Escape");
      }
      for (const key of keys) {
        await page.keyboard.press(key);
      }
      results[name] = await measure(page, session);
    }
  } finally {
    await server.stop();
    rmSync(home, { recursive: true, force: true });
  }
  return results;
}

/** Time runs meanwhile, where a scale has a clock. */
async function measureScales() {
  const results = {};
  await atEachScale(async (scale, { page }) => {
    const session = await page.context().browser().newBrowserCDPSession();
    if (scale !== "empire") {
      await page.keyboard.press("1");
    }
    results[scale] = await measure(page, session);
    await page.keyboard.press("-");
    await page.keyboard.press("-");
    results[`${scale}, zoomed out`] = await measure(page, session);
  });
  return results;
}

async function measureChosen(page, session, subject) {
  if (subject === undefined) {
    await page.close();
    return measureScales();
  }
  return subject === "map" ? measureMap(page, session) : measureCity(page, session, subject);
}

const [subject] = process.argv.slice(2);
const browser = await launchChromium();
try {
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent(EMPTY_CANVAS);
  const baseline = await measure(page, session);
  const results = await measureChosen(page, session, subject);
  console.table({ "empty canvas": baseline, ...results });
  if (Object.values(results).some((result) => result["frames a second"] < TARGET_FRAMES)) {
    console.error("A target is missed.");
    process.exitCode = 1;
  }
} finally {
  await browser.close();
}
