import type { JSX } from "preact";
import { numberText, t } from "../text";
import { Button, Fact, Facts, Icon } from "../widgets";
import type { Book, Entry } from "./book";
import { read } from "./reader";

const PICTURE_SIZE = 132;
const THUMBNAIL_SIZE = 28;

interface PictureProps {
  readonly entry: Entry;
  readonly size?: number;
}

export function Thumbnail({ entry, size = THUMBNAIL_SIZE }: PictureProps): JSX.Element {
  return (
    <span class="article-picture" style={{ "--size": size }}>
      {entry.article.picture?.(size) || <Icon shape={entry.shelf.icon} />}
    </span>
  );
}

export function placeOf({ shelf }: Entry): string {
  return `${t(`mode-${shelf.scale}`)} · ${shelf.title}`;
}

export function ArticlePage({ book, entry }: { book: Book; entry: Entry }): JSX.Element {
  const { name, text = [], facts = [], terms, links = [] } = entry.article;
  const figures = facts.flatMap((fact) => (fact ? [fact] : []));
  const namesakes = book.named(name).filter((other) => other !== entry);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <article class="article" aria-label={name} tabIndex={0}>
      <header>
        <div class="grow unlinked">
          <small class="faint">{placeOf(entry)}</small>
          <h2>{name}</h2>
        </div>
        {entry.article.picture && <Thumbnail entry={entry} size={PICTURE_SIZE} />}
      </header>
      {text.map((paragraph) => paragraph && <p key={paragraph}>{paragraph}</p>)}
      <div class="article-terms">
        {figures.length > 0 && (
          <Facts>
            {figures.map(([label, value]) => (
              <Fact key={label} name={label}>
                {typeof value === "number" ? numberText(value) : value}
              </Fact>
            ))}
          </Facts>
        )}
        {terms}
      </div>
      {links.map(([title, ids]) => (
        <Links key={title} title={title} entries={ids.flatMap((id) => book.entry(id) ?? [])} />
      ))}
      <Links title={t("article-namesakes")} entries={namesakes} word={placeOf} />
    </article>
  );
}

interface LinksProps {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly word?: (entry: Entry) => string;
}

function Links({ title, entries, word }: LinksProps): JSX.Element | null {
  if (entries.length === 0) {
    return null;
  }
  return (
    <section class="article-links unlinked">
      <h3>{title}</h3>
      {entries.map((entry) => (
        <Button key={entry.article.id} kind="quiet" onClick={() => read(entry.article.id)}>
          <Thumbnail entry={entry} />
          {word?.(entry) ?? entry.article.name}
        </Button>
      ))}
    </section>
  );
}
