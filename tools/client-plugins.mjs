// The two kinds of import that client/modules.d.ts declares.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

function virtualModules(namespace, load) {
  return {
    name: namespace,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${namespace}:`) }, ({ path }) => ({
        path: path.slice(namespace.length + 1),
        namespace,
      }));
      build.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: load(path),
        loader: "text",
      }));
    },
  };
}

/** `icon:wheat` is the outline of one of the game-icons, so that only those in use are bundled. */
export function gameIcons() {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  return virtualModules("icon", (name) => {
    if (!icons[name]) {
      throw new Error(`game-icons has no icon named "${name}"`);
    }
    return [...icons[name].body.matchAll(/ d="([^"]*)"/g)].map((path) => path[1]).join("M0 0");
  });
}

/** `locale:en` is the text of every Fluent file of one language. */
export function locales(folder) {
  return virtualModules("locale", (language) =>
    readdirSync(join(folder, language))
      .filter((name) => name.endsWith(".ftl"))
      .map((name) => readFileSync(join(folder, language, name), "utf8"))
      .join("\n"),
  );
}
