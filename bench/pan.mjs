// Frames a second while the map pans, in Chromium with no GPU: npx tsx bench/pan.mjs
import { chromium } from "playwright-core";
import { serveMapPage } from "../tests/browser/map/serve.ts";
import { mapSettled } from "../tests/browser/support/map.ts";

const SECONDS_EACH_WAY = 1.5;
const CASES = [
  { zoom: 1, walkers: 0 },
  { zoom: 1, walkers: 1000 },
  { zoom: 0.5, walkers: 1000 },
  { zoom: 0.25, walkers: 0 },
  { zoom: 0.25, walkers: 1000 },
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

/** Pans round a square with the arrow keys, over ground that has not been painted yet. */
async function measure(page) {
  await page.evaluate(`{
    window.frameTimes = [];
    requestAnimationFrame(function note(now) {
      frameTimes.push(now);
      requestAnimationFrame(note);
    });
  }`);
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"]) {
    await page.keyboard.down(key);
    await page.waitForTimeout(SECONDS_EACH_WAY * 1000);
    await page.keyboard.up(key);
  }
  const times = await page.evaluate("frameTimes");
  const gaps = times.slice(1).map((time, frame) => time - times[frame]);
  gaps.sort((a, b) => a - b);
  return {
    "frames a second": Math.round((gaps.length * 1000) / (times.at(-1) - times[0])),
    "95th percentile, ms": Math.round(gaps[Math.floor(gaps.length * 0.95)]),
  };
}

const server = await serveMapPage();
const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  args: ["--disable-gpu"],
});
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.setContent(EMPTY_CANVAS);
  const results = { "empty canvas": await measure(page) };
  for (const { zoom, walkers } of CASES) {
    await page.goto(`${server.url}?zoom=${zoom}&walkers=${walkers}`);
    await mapSettled(page);
    results[`zoom ${zoom}, ${walkers} walkers`] = await measure(page);
  }
  console.table(results);
} finally {
  await browser.close();
  server.close();
}
