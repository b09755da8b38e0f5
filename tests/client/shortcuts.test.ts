import assert from "node:assert/strict";
import { test } from "node:test";
import { clashesUnder, GROUPS, SHORTCUTS } from "../../client/settings/shortcuts";
import { captures, filesIn } from "./support/files";

const actions = GROUPS.flatMap((group) => group.actions);

test("none of the usual keys clash", () => {
  assert.deepEqual(
    actions.filter((action) => clashesUnder({}, action).length > 0),
    [],
  );
});

test("every action but cancelling is in one group, under a name that is a message", () => {
  assert.deepEqual([...actions, "cancel"], Object.keys(SHORTCUTS));
  const messages = filesIn("client/locales/en", /\.ftl$/).flatMap(({ text }) =>
    captures(text, /^([\w-]+) *=/gm),
  );
  assert.deepEqual(
    actions.filter((action) => !messages.includes(SHORTCUTS[action].label)),
    [],
  );
});

test("a key clashes only with what is heeded at the same time", () => {
  assert.deepEqual(clashesUnder({ fortify: ["b"] }, "fortify"), ["found-city"]);
  assert.deepEqual(clashesUnder({ fortify: ["b"] }, "found-city"), ["fortify"]);
  assert.deepEqual(clashesUnder({ fortify: ["h"] }, "fortify"), []);
  assert.deepEqual(clashesUnder({ menu: ["j"] }, "menu"), ["stack", "chronicle"]);
});

test("an action that cycles also takes its key with Shift", () => {
  assert.deepEqual(clashesUnder({ clone: ["Shift+o"] }, "clone"), ["overlay"]);
  assert.deepEqual(clashesUnder({ overlay: ["Ctrl+o"], clone: ["Ctrl+Shift+o"] }, "clone"), [
    "overlay",
  ]);
});
