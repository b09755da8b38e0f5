import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openGame } from "./support/game";
import { limes, modOf, scratch, summaryOf } from "./support/program";

const TURNS = 40;

test("the end screen replays the borders' history, and ranks everyone", async (t) => {
  const mod = modOf(t, { "empire/short.toml": `[calendar]\nturn_limit = ${TURNS}\n` });
  const file = join(scratch(t), "over.limes");
  limes(["new", "empire", "-o", file, "--size", "60", "--mod", mod]);
  limes(["run", file, "--auto", "-o", file]);

  const game = await openGame(t, file);
  const ending = game.page.getByRole("dialog");
  const timeline = ending.getByRole("slider");
  const picture = () => ending.locator("canvas").evaluate((canvas) => canvas.toDataURL());

  // With reduced motion it opens at rest, on the last turn.
  await ending.getByText(`turn ${TURNS}`).waitFor();
  await game.button("Replay the history").waitFor();
  const { players, winner } = summaryOf(file);
  const ranked = await ending.getByRole("rowheader").allInnerTexts();
  assert.deepEqual([...ranked].sort(), players.map(({ name }) => name).sort());
  assert.equal(ranked[0], players[winner.player].name);
  const atTheEnd = await picture();

  await timeline.fill("0");
  await ending.getByText(/turn 1$/).waitFor();
  assert.notEqual(await picture(), atTheEnd);

  await timeline.fill(String(TURNS - 4));
  await game.button("Replay the history").click();
  await ending.getByText(`turn ${TURNS}`).waitFor();
  assert.equal(await picture(), atTheEnd);
});
