// Holds every other language to the English, which messages.test.ts holds to the code.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { FluentResource } from "@fluent/bundle";
import { SHORTCUTS } from "../../client/settings/shortcuts";
import { captures, filesIn, ROOT } from "./support/files";

const LANGUAGES = readdirSync(join(ROOT, "client/locales"));

/** Each message's parsed value, by its id. */
function messagesOf(language: string) {
  const fluent = filesIn(`client/locales/${language}`, /\.ftl$/)
    .map(({ text }) => text)
    .join("\n");
  const { body } = new FluentResource(fluent);
  const written = captures(fluent, /^([a-zA-Z][\w-]*) *=/gm);
  return { written, values: new Map(body.map(({ id, value }) => [id, value])) };
}

/** The nodes of one type, at any depth. */
function nodesIn(value, type: string) {
  if (typeof value !== "object" || value === null) {
    return [];
  }
  const inner = Object.values(value).flatMap((each) => nodesIn(each, type));
  return value.type === type ? [value, ...inner] : inner;
}

const namesIn = (value, type: string) =>
  [...new Set(nodesIn(value, type).map(({ name }) => name))].sort();

const keysIn = (value) =>
  nodesIn(value, "func").flatMap(({ name, args }) => (name === "KEY" ? args[0].value : []));

const english = messagesOf("en").values;

test("the game speaks English and Russian", () => {
  assert.deepEqual(LANGUAGES, ["en", "ru"]);
});

for (const language of LANGUAGES) {
  const { written, values } = messagesOf(language);
  const idsWhere = (faulty) =>
    [...values].filter(([id, value]) => faulty(value, id)).map(([id]) => id);

  test(`${language}: every message parses, and is defined once`, () => {
    assert.deepEqual([...values.keys()], written);
  });

  test(`${language}: a count has every plural form that whole numbers take`, () => {
    const rules = new Intl.PluralRules(language);
    const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    const lacksForm = ({ variants }) => {
      const given = variants.map(({ key }) => key.value);
      return given.includes("one") && [...forms].some((form) => !given.includes(form));
    };
    assert.deepEqual(
      idsWhere((value) => nodesIn(value, "select").some(lacksForm)),
      [],
    );
  });

  test(`${language}: a key is named by an action that exists`, () => {
    assert.deepEqual(
      idsWhere((value) => keysIn(value).some((action) => !(action in SHORTCUTS))),
      [],
    );
  });

  if (language === "en") {
    continue;
  }

  test(`${language}: no message is missing or unused`, () => {
    const missing = [...english.keys()].filter((id) => !values.has(id));
    const unused = idsWhere((_, id) => !english.has(id));
    assert.deepEqual({ missing, unused }, { missing: [], unused: [] });
  });

  test(`${language}: each message has the variables, references and keys of the English`, () => {
    const needs = (value) =>
      String([namesIn(value, "var"), namesIn(value, "mesg"), keysIn(value).sort()]);
    assert.deepEqual(
      idsWhere((value, id) => english.has(id) && needs(value) !== needs(english.get(id))),
      [],
    );
  });
}
