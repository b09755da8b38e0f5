// Makes a link of every name on the page, by finding it under the pointer. No screen marks them.
import { useLayoutEffect } from "preact/hooks";
import { t } from "../text";
import { tipFootnote } from "../widgets";
import { book, likeliest, read, trail } from "./reader";

/** A click on one of these is its own, so a name in it takes a right click. */
const CONTROLS = "button, a, label, summary";
const UNLINKED = "canvas, input, select, textarea, .title-screen, .settings, .saves, .unlinked";

interface Link {
  readonly id: string;
  /** The words to underline, unless they are only a control's label. */
  readonly range?: Range;
  readonly inControl: boolean;
}

let pointedAt: Link | undefined;

function idNamed(name: string): string | undefined {
  const id = likeliest(book.value?.named(name) ?? [])?.article.id;
  return id === trail.value.at(-1) ? undefined : id;
}

function linksIn(element: Element, inControl: boolean): Link[] {
  const links: Link[] = [];
  const texts = inControl ? allTextsIn(element) : [...element.childNodes];
  for (const text of texts.filter((node) => node instanceof Text)) {
    for (const { name, start, end } of book.value?.mentionsIn(text.data) ?? []) {
      const id = idNamed(name);
      if (id) {
        const range = new Range();
        range.setStart(text, start);
        range.setEnd(text, end);
        links.push({ id, range, inControl });
      }
    }
  }
  return links;
}

function allTextsIn(node: Node): Node[] {
  return node instanceof Text ? [node] : [...node.childNodes].flatMap(allTextsIn);
}

/** All of a control stands for the first name in it. */
function linkOfControl(control: Element): Link | undefined {
  const [label] = book.value?.mentionsIn(control.ariaLabel ?? "") ?? [];
  const id = label && idNamed(label.name);
  return linksIn(control, true)[0] ?? (id ? { id, inControl: true } : undefined);
}

function linkAt({ target, clientX: x, clientY: y }: MouseEvent): Link | undefined {
  if (!(target instanceof Element) || target.closest(UNLINKED)) {
    return undefined;
  }
  const control = target.closest(CONTROLS);
  const holdsPointer = ({ left, right, top, bottom }: DOMRect) =>
    x >= left && x <= right && y >= top && y <= bottom;
  const pointed = linksIn(control ?? target, control !== null).find(({ range }) =>
    [...(range?.getClientRects() ?? [])].some(holdsPointer),
  );
  return pointed ?? (control ? linkOfControl(control) : undefined);
}

function point(link: Link | undefined): void {
  if (!link && !pointedAt) {
    return;
  }
  pointedAt = link;
  const underlined = link?.range && !link.inControl ? [link.range] : [];
  // Firefox before 140 has no highlights, and shows the cursor alone.
  CSS.highlights?.set("link", new Highlight(...underlined));
  document.body.style.cursor = underlined.length > 0 ? "help" : "";
  tipFootnote.value = link?.inControl ? t("encyclopedia-right-click") : undefined;
}

function follow(event: MouseEvent): void {
  const link = linkAt(event);
  if (link && (event.type === "contextmenu" || !link.inControl)) {
    event.preventDefault();
    read(link.id);
    point(undefined);
  }
}

/** The article that the keyboard's focus is on, or else the pointer, or else its tooltip. */
export function linkInHand(): string | undefined {
  const focused = document.querySelector(`:is(${CONTROLS}):focus-visible`);
  const tooltip = document.querySelector("[role=tooltip]");
  const link = focused ? linkOfControl(focused) : pointedAt;
  return (link ?? (tooltip ? linkOfControl(tooltip) : undefined))?.id;
}

export function useLinks(): void {
  useLayoutEffect(() => {
    const listeners = new AbortController();
    // Captured, since a click may take its own target off the page.
    const options = { signal: listeners.signal, capture: true };
    addEventListener("pointermove", (event) => point(linkAt(event)), options);
    addEventListener("click", follow, options);
    addEventListener("contextmenu", follow, options);
    return () => listeners.abort();
  }, []);
}
