import assert from "node:assert/strict";
import { test } from "node:test";
import { endTurns, worldOf } from "./support/empire";
import { type Game, openGame } from "./support/game";
import { preparedSave } from "./support/program";

async function expectEnding(game: Game, verdict: string, player: number, victory: string) {
  await game.page
    .getByRole("dialog")
    .getByRole("heading", { name: verdict, exact: true })
    .waitFor();
  assert.deepEqual(worldOf(game).winner, { player, victory });
}

for (const [rule, victory] of [
  ["E-WIN-3", "domination"],
  ["E-WIN-6", "culture"],
]) {
  test(`${rule}: the game ends by ${victory}`, async (t) => {
    const game = await openGame(t, preparedSave(t, victory));
    await endTurns(game, 1);
    await expectEnding(game, "Victory", 0, victory);
  });
}

test("E-WIN-8: the Great Voyage sets sail", async (t) => {
  const game = await openGame(t, preparedSave(t, "eve"));
  await game.click("Roads to victory");
  await game.page.getByText("Rivals fallen").hover();
  await game.page.getByRole("tooltip").getByText("no city and no settler").waitFor();
  await game.click("Set sail");
  await endTurns(game, 1);
  await expectEnding(game, "Victory", 0, "project");
});

test("E-WIN-7: the holder of the council calls a vote, which nobody wins", async (t) => {
  const game = await openGame(t, preparedSave(t, "eve"));
  await game.click("Roads to victory");
  await game.click("Call a vote");
  assert.equal(await game.button("Vote in the council").count(), 0);
  await endTurns(game, 2);
  await game.page.getByText("Rome has 1 of the council’s 3 votes.").waitFor();
  assert.equal(worldOf(game).winner, null);
});

test("E-WIN-7: the player's ballot elects a rival", async (t) => {
  const game = await openGame(t, preparedSave(t, "ballot"));
  await game.click("Vote in the council");
  await game.click("Greece");
  await endTurns(game, 2);
  await expectEnding(game, "Defeat", 1, "diplomacy");
});
