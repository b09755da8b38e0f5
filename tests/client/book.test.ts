import assert from "node:assert/strict";
import { test } from "node:test";
import { Book } from "../../client/encyclopedia/book";

const articles = [
  { id: "about", name: "Religion", text: ["Each god wants a temple.", false] },
  { id: "large", name: "Large temple" },
  { id: "temple", name: "Temple" },
  { id: "mars", name: "Temple of Mars" },
  { id: "silk", name: "Шёлк" },
  { id: "odd", name: "Mk. II (heavy)", aliases: ["Heavies"] },
];
const book = new Book([{ title: "All", scale: "city", icon: "", articles }]);

const found = (words: string) => book.search(words).map(({ article }) => article.id);
const mentioned = (text: string) => book.mentionsIn(text).map(({ name }) => name);

test("a search gives names that begin with the words, then other names, then texts", () => {
  assert.deepEqual(found(" TEMPLE "), ["temple", "mars", "large", "about"]);
  assert.deepEqual(found("mars temple"), ["mars"]);
  assert.deepEqual(found("шелк"), ["silk"]);
  assert.deepEqual(found("false"), []);
});

test("a name is found whole, and the longest wins", () => {
  assert.deepEqual(mentioned("Temple of Mars, Temples, Temple."), ["Temple of Mars", "Temple"]);
  assert.deepEqual(mentioned("Шёлковый путь: Шёлк"), ["Шёлк"]);
});

test("a mod's name may hold any signs", () => {
  assert.deepEqual(mentioned("Mk. II (heavy), Mkx II heavy, Heavies"), [
    "Mk. II (heavy)",
    "Heavies",
  ]);
});
