// Reads the project's own files, for the tests that hold one part of it to another.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

export function filesIn(folder: string, pattern: RegExp) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .map(String)
    .filter((path) => pattern.test(path) && !path.startsWith("generated"))
    .map((path) => ({ path, text: readFileSync(join(ROOT, folder, path), "utf8") }));
}

export function captures(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map((match) => match[1]);
}

/**
 * The rows of a table of the rules, such as "city/goods", each with the text of its fields. They
 * are written as `[table.key]`, or as `key = {…}` under `[table]`.
 */
export function rowsOf(name: string): { key: string; fields: string }[] {
  const [scale, wanted] = name.split("/");
  const sections = filesIn(`rules/${scale}`, /\.toml$/).flatMap(({ text }) =>
    text.split(/^(?=\[)/m),
  );
  return sections.flatMap((section) => {
    const [, table, key] = /^\[(\w+)(?:\.(\w+))?\]/.exec(section) ?? [];
    if (table !== wanted) {
      return [];
    }
    const inline = [...section.matchAll(/^(\w+) = \{(.*)/gm)];
    return key ? [{ key, fields: section }] : inline.map(([, key, fields]) => ({ key, fields }));
  });
}
