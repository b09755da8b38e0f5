import { computed, signal } from "@preact/signals";
import { opened, screen, send, showRefusal } from "../connection";
import type { game } from "../generated/protocol";
import type { Scale } from "./article";
import { Book, type Entry, SCALES_OF } from "./book";
import { cityShelves } from "./city";
import { conceptsOf } from "./concepts";
import { empireShelves } from "./empire";
import { familiesOf } from "./families";
import { siegeShelves } from "./siege";

const SCALE_SHOWN: Readonly<Record<game.Screen["type"], Scale>> = {
  world_screen: "empire",
  streets_screen: "city",
  siege_screen: "siege",
};

/** What the title screen reads, where no game's rules are in force. */
const stockRules = signal<game.Rules | null>(null);

/** It is written when first read, and again if the rules or the language have changed. */
export const book = computed(() => {
  const { rules = stockRules.value, mode = "campaign" } = opened.value ?? {};
  if (!rules) {
    return undefined;
  }
  const all = familiesOf(rules);
  const shelves = {
    empire: () => empireShelves(rules, all),
    city: () => cityShelves(rules, all),
    siege: () => siegeShelves(rules, all),
  };
  return new Book(
    [
      ...(mode === "campaign" ? [conceptsOf(rules, mode)] : []),
      ...SCALES_OF[mode].flatMap((scale) => [conceptsOf(rules, scale), ...shelves[scale]()]),
    ].filter(({ articles }) => articles.length > 0),
  );
});

/** The ids of the articles read since it was opened. The last is on show. */
export const trail = signal<readonly string[]>([]);

export function read(id: string): void {
  if (trail.value.at(-1) !== id) {
    trail.value = [...trail.value, id];
  }
}

/** Of several entries, the first that is of the scale being read of, or else played. */
export function likeliest(entries: readonly Entry[]): Entry | undefined {
  const reading = book.value?.entry(trail.value.at(-1) ?? "")?.shelf.scale;
  const scale = reading ?? SCALE_SHOWN[screen.value?.type ?? "world_screen"];
  return entries.find(({ shelf }) => shelf.scale === scale) ?? entries[0];
}

/** Opens the encyclopedia at the first article on the scale in focus. */
export async function lookUp(): Promise<void> {
  if (!opened.value) {
    const { rules, refusal } = await send({ type: "ask_rules" });
    stockRules.value = rules;
    if (refusal) {
      showRefusal(refusal);
    }
  }
  const firsts = book.value?.shelves.flatMap((shelf) =>
    shelf.articles.slice(0, 1).map((article) => ({ article, shelf })),
  );
  const entry = likeliest(firsts ?? []);
  if (entry) {
    read(entry.article.id);
  }
}
