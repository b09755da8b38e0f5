// Renders every sound offline, at full volume, and measures it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { ROOT } from "../client/support/files";
import { launchChromium } from "./support/chromium";

const STUDIO = `
  import { AMBIENCES, CUES } from "./client/sound/score";
  import { lay, strike } from "./client/sound/synth";

  async function levelsOf(name, play) {
    const context = new OfflineAudioContext(1, 5 * 44100, 44100);
    play(context.destination);
    const samples = (await context.startRendering()).getChannelData(0);
    const decibels = (level) => Math.round(20 * Math.log10(level));
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    return { name, peak: decibels(peak), mean: decibels(Math.sqrt(power)), last: samples.at(-1) };
  }

  const all = (table, play) =>
    Promise.all(Object.entries(table).map(([name, each]) => levelsOf(name, play(each))));

  window.measure = async () => ({
    cues: await all(CUES, (notes) => (out) => strike(out, notes, 0)),
    ambiences: await all(AMBIENCES, ({ beds, touches }) => (out) => {
      lay(out, beds);
      touches.forEach((touch, second) => strike(out, touch, second));
    }),
  });`;

test("every cue is heard, is soft and ends, and the ambience lies beneath them", async (t) => {
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const stdin = { contents: STUDIO, resolveDir: ROOT };
  const [script] = buildSync({ stdin, bundle: true, write: false }).outputFiles;
  await page.addScriptTag({ content: script.text });

  const { cues, ambiences } = await page.evaluate(() => window.measure());
  for (const { name, peak, mean, last } of cues) {
    t.diagnostic(`${name}: peak ${peak} dB, mean ${mean} dB`);
    assert.ok(peak > -32 && peak < -6, `${name} peaks at ${peak} dB`);
    assert.equal(Math.abs(last), 0, `${name} has ended`);
  }
  for (const { name, peak, mean } of ambiences) {
    t.diagnostic(`${name}: peak ${peak} dB, mean ${mean} dB`);
    assert.ok(mean > -55 && mean < -36 && peak < -18, `${name}: peak ${peak}, mean ${mean} dB`);
  }
});
