// Holds the English messages to the code and the rules that name them.
import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { captures, filesIn, rowsOf } from "./support/files";

/** The family that names the rows of each of the rules' tables. */
const FAMILIES = {
  "empire/ages": "age",
  "empire/civilizations": "civilization",
  "empire/culture_levels": "culture-level",
  "empire/difficulties": "difficulty",
  "empire/governments": "government",
  "empire/improvements": "improvement",
  "empire/parts": "part",
  "empire/ranks": "rank",
  "empire/resources": "resource",
  "empire/sizes": "world-size",
  "empire/techs": "tech",
  "empire/terrains": "terrain",
  "empire/tiers": "tier",
  "empire/traits": "trait",
  "empire/units": "unit",
  "city/blueprints": "blueprint",
  "city/buildings": "building",
  "city/festivals": "festival",
  "city/focuses": "focus",
  "city/gifts": "gift",
  "city/gods": "god",
  "city/goods": "good",
  "city/houses": "house",
  "city/ranks": "rank",
  "city/services": "service",
  "city/shows": "show",
  "city/walkers": "walker",
  "siege/troops": "troop",
  "siege/works": "work",
};

const joined = (files: { text: string }[]) => files.map(({ text }) => text).join("\n");
const fluent = joined(filesIn("client/locales/en", /\.ftl$/));
const clientFiles = filesIn("client", /\.tsx?$/);
const client = joined(clientFiles);
const engine = joined(filesIn("src", /\.[ch]pp$/));
const importedRules = joined(filesIn("src/import/civ3/rules", /\.cpp$/));
const rulesFiles = filesIn("rules", /\.(toml|txt)$/);
const defined = captures(fluent, /^([a-zA-Z][\w-]*) *=/gm);

/** The literal ids that the client hands to `t`, through any conditionals. */
function idsWorded({ path, text }): string[] {
  const ids: string[] = [];
  function collect(node: ts.Expression) {
    if (ts.isStringLiteralLike(node)) {
      ids.push(node.text);
    } else if (ts.isConditionalExpression(node)) {
      collect(node.whenTrue);
      collect(node.whenFalse);
    }
  }
  function visit(node: ts.Node) {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      if (node.expression.text === "t") {
        collect(node.arguments[0]);
      }
    }
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, text, ts.ScriptTarget.Latest));
  return ids;
}

function namesOfContent(): string[] {
  return Object.entries(FAMILIES).flatMap(([table, family]) =>
    rowsOf(table).map(({ key }) => `${family}-${key}`),
  );
}

test("no message is missing", () => {
  const sources = {
    client: clientFiles.flatMap(idsWorded),
    engine: [
      ...captures(engine, /\b(?:refuse|Message)[({]\s*"([\w-]+)"/g),
      ...captures(engine, /"((?:empire|city|siege|game|import|server)(?:-[a-z]+)+)"/g),
    ],
    rules: namesOfContent(),
    imports: captures(
      importedRules,
      /(?:keep\w*\(|\{\w+, |grant\(entry, )\s*"([a-z]+_[a-z_]+)"/g,
    ).map((field) => `kept-${field}`),
    messages: captures(fluent, /\{ ([a-z][\w-]*) \}/g),
  };
  for (const [source, ids] of Object.entries(sources)) {
    assert.ok(ids.length > 0, `no ids were found in the ${source}`);
    const missing = new Set(ids.filter((id) => !defined.includes(id)));
    assert.deepEqual([...missing], [], `named by the ${source}, and not in locales/en`);
  }
});

test("every table of content in this test is in the rules", () => {
  const empty = Object.keys(FAMILIES).filter((table) => rowsOf(table).length === 0);
  assert.deepEqual(empty, []);
});

test("no message is unused", () => {
  const code = `${client}\n${engine}`;
  const whole = new Set([
    ...captures(code, /"([\w-]+)"/g),
    ...captures(fluent, /\{ ([a-z][\w-]*) \}/g),
    ...namesOfContent(),
  ]);
  // The rest are put together from a family and a word of the code or the rules.
  const families = [
    ...captures(client, /`([a-z][a-z-]*)-\$\{/g),
    ...captures(engine, /\.term\(\s*"([\w-]+)"/g),
  ];
  const everything = [code, joined(rulesFiles), ...rulesFiles.map(({ path }) => path)].join("\n");
  const words = new Set(
    [/(\w+)/g, /([\w-]+)\.toml/g].flatMap((word) => captures(everything, word)),
  );
  const composed = (id: string) =>
    families.some(
      (family) => id.startsWith(`${family}-`) && words.has(id.slice(family.length + 1)),
    );
  assert.deepEqual(
    defined.filter((id) => !whole.has(id) && !composed(id)),
    [],
  );
});
