// A real game at each of the three scales, open in Chromium, for pictures and frame rates.
import { join } from "node:path";
import { clickTile, ownCities } from "../tests/browser/support/empire.ts";
import { openGame } from "../tests/browser/support/game.ts";
import { mapSettled } from "../tests/browser/support/map.ts";
import { limes, scratch } from "../tests/browser/support/program.ts";

const CAMPAIGN_TURNS = "130";
const SIEGE_CYCLES = "380";

function played(lifetime, setup, turns) {
  const file = join(scratch(lifetime), "game.limes");
  limes(["new", ...setup, "-o", file]);
  limes(["run", file, "--auto", "--turns", turns, "-o", file]);
  return file;
}

async function closeDialogs({ page }) {
  await mapSettled(page);
  while ((await page.getByRole("dialog").count()) > 0) {
    await page.keyboard.press("Escape");
  }
}

async function enterLargestCity(game) {
  const [largest] = ownCities(game).sort((a, b) => b.size - a.size);
  await clickTile(game, largest.at);
  await game.click("Enter the streets");
  await game.page.waitForSelector(".screen.streets");
}

/** Calls `visit(scale, game)` on the empire and the streets of one campaign, and on a siege. */
export async function atEachScale(visit) {
  const cleanUps = [];
  const lifetime = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
  const end = async () => {
    for (const cleanUp of cleanUps.splice(0)) {
      await cleanUp();
    }
  };
  const show = async (scale, game) => {
    await game.page.emulateMedia({ reducedMotion: "no-preference" });
    await closeDialogs(game);
    await visit(scale, game);
  };
  try {
    const campaign = await openGame(lifetime, played(lifetime, ["campaign"], CAMPAIGN_TURNS));
    await show("empire", campaign);
    await enterLargestCity(campaign);
    await show("streets", campaign);
    await end();

    const castle = played(lifetime, ["siege", "--scenario", "great-castle"], SIEGE_CYCLES);
    await show("siege", await openGame(lifetime, castle));
  } finally {
    await end();
  }
}
