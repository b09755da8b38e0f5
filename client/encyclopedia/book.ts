import type { game } from "../generated/protocol";
import type { Article, Scale, Shelf } from "./article";

export interface Entry {
  readonly article: Article;
  readonly shelf: Shelf;
}

/** A name where it stands in a text. */
export interface Mention {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

/** The scales that a player of each mode can meet. */
export const SCALES_OF: Readonly<Record<game.Mode, readonly Scale[]>> = {
  campaign: ["empire", "city", "siege"],
  empire: ["empire"],
  city: ["city", "siege"],
  siege: ["siege"],
};

/** A search heeds neither case nor accents, nor the dots of a Russian ё. */
function folded(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The articles, and the ways to find one. */
export class Book {
  private readonly byId = new Map<string, Entry>();
  private readonly byName = new Map<string, Entry[]>();
  private readonly names: RegExp;

  constructor(readonly shelves: readonly Shelf[]) {
    for (const shelf of shelves) {
      for (const article of shelf.articles) {
        const entry = { article, shelf };
        this.byId.set(article.id, entry);
        for (const name of new Set([article.name, ...(article.aliases ?? [])])) {
          this.byName.set(name, [...this.named(name), entry]);
        }
      }
    }
    const longestFirst = [...this.byName.keys()]
      .filter(Boolean)
      .sort((a, b) => b.length - a.length);
    const literal = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    this.names = new RegExp(`(?<![\\p{L}\\d])(?:${literal.join("|")})(?![\\p{L}\\d])`, "gu");
  }

  entry(id: string): Entry | undefined {
    return this.byId.get(id);
  }

  /** There may be several: a granary is one thing to an empire, and another in the streets. */
  named(name: string): readonly Entry[] {
    return this.byName.get(name) ?? [];
  }

  mentionsIn(text: string): Mention[] {
    return [...text.matchAll(this.names)].map(({ 0: name, index: start }) => ({
      name,
      start,
      end: start + name.length,
    }));
  }

  /** Names that begin with the words, then names that hold them, then texts that do. */
  search(words: string): Entry[] {
    const sought = folded(words).trim();
    const holdsAll = (text: string) => sought.split(/\s+/).every((word) => text.includes(word));
    const tests = [
      ({ name }: Article) => folded(name).startsWith(sought),
      ({ name }: Article) => holdsAll(folded(name)),
      ({ name, text = [] }: Article) => holdsAll(folded([name, ...text].filter(Boolean).join(" "))),
    ];
    const entries = [...this.byId.values()];
    return [...new Set(tests.flatMap((test) => entries.filter(({ article }) => test(article))))];
  }
}
