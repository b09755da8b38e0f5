import backIcon from "icon:return-arrow";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../text";
import { Button, Dialog, useDialogKeys } from "../widgets";
import { ArticlePage, placeOf, Thumbnail } from "./ArticlePage";
import type { Shelf } from "./article";
import type { Book, Entry } from "./book";
import { linkInHand, useLinks } from "./links";
import { book, lookUp, read, trail } from "./reader";
import "./encyclopedia.css";

const MOST_FOUND = 60;

/** It opens over whatever else is on the page, dialogs included. */
export function Encyclopedia(): JSX.Element | null {
  const id = trail.value.at(-1);
  function open(): void {
    const named = linkInHand();
    if (named) {
      read(named);
    } else if (!id) {
      lookUp();
    }
  }
  useLinks();
  useDialogKeys({ encyclopedia: open });
  const entry = id && book.value?.entry(id);
  return entry && book.value ? <OpenBook book={book.value} entry={entry} /> : null;
}

function close(): void {
  trail.value = [];
}

function goBack(): void {
  trail.value = trail.value.slice(0, -1);
}

function OpenBook({ book, entry }: { book: Book; entry: Entry }): JSX.Element {
  const [words, setWords] = useState("");
  const list = useRef<HTMLUListElement>(null);
  const searching = words.trim() !== "";
  const { shelf } = entry;
  const listed = searching
    ? book.search(words).slice(0, MOST_FOUND)
    : shelf.articles.map((article) => ({ article, shelf }));

  useLayoutEffect(() => {
    list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }, [entry, searching]);
  // The rules can go from under it, as when a file is dropped on the page.
  useLayoutEffect(() => close, []);

  function readFirst(articles: readonly Entry["article"][]): void {
    if (articles[0]) {
      read(articles[0].id);
    }
  }
  function browse({ articles }: Shelf): void {
    setWords("");
    readFirst(articles);
  }
  function submit(event: Event): void {
    event.preventDefault();
    readFirst(listed.map(({ article }) => article));
  }

  return (
    <Dialog title={t("encyclopedia")} class="encyclopedia" onClose={close}>
      <Shelves shelves={book.shelves} open={searching ? undefined : shelf} onChoose={browse} />
      <div class="encyclopedia-index unlinked">
        <form class="row-of" onSubmit={submit}>
          <Button
            icon={backIcon}
            label={t("shortcut-back")}
            disabled={trail.value.length < 2}
            onClick={goBack}
          />
          <input
            class="grow"
            type="search"
            aria-label={t("encyclopedia-search")}
            placeholder={t("encyclopedia-search")}
            value={words}
            autofocus
            onInput={({ currentTarget }) => setWords(currentTarget.value)}
          />
        </form>
        {listed.length === 0 && (
          <p class="faint" role="status">
            {t("encyclopedia-nothing")}
          </p>
        )}
        <ul ref={list} aria-label={t("encyclopedia-articles")}>
          {listed.map((each) => (
            <li key={each.article.id}>
              <Button
                kind="row"
                pressed={each.article === entry.article}
                onClick={() => read(each.article.id)}
              >
                <Thumbnail entry={each} />
                <span>
                  {each.article.name}
                  {searching && <small class="faint">{placeOf(each)}</small>}
                </span>
              </Button>
            </li>
          ))}
        </ul>
      </div>
      <ArticlePage key={entry.article.id} book={book} entry={entry} />
    </Dialog>
  );
}

interface ShelvesProps {
  readonly shelves: readonly Shelf[];
  readonly open: Shelf | undefined;
  onChoose(shelf: Shelf): void;
}

function Shelves({ shelves, open, onChoose }: ShelvesProps): JSX.Element {
  const scales = [...new Set(shelves.map(({ scale }) => scale))];
  return (
    <nav class="encyclopedia-shelves stone unlinked" aria-label={t("encyclopedia-contents")}>
      {scales.map((scale) => (
        <section key={scale} aria-label={t(`mode-${scale}`)}>
          <h3>{t(`mode-${scale}`)}</h3>
          {shelves
            .filter((shelf) => shelf.scale === scale)
            .map((shelf) => (
              <Button
                key={shelf.title}
                kind="row"
                icon={shelf.icon}
                pressed={shelf === open}
                onClick={() => onChoose(shelf)}
              >
                {shelf.title}
              </Button>
            ))}
        </section>
      ))}
    </nav>
  );
}
