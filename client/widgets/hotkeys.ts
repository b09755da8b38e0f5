import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { hasText, t } from "../text";

/** Keys are named "b", "1", "Space", "Enter", "Escape", "Numpad7", "Shift+Enter", "Ctrl+s". */
export type Hotkeys = Readonly<Record<string, (() => unknown) | undefined>>;

interface Binding {
  readonly rank: number;
  keys: Hotkeys;
}

/** While any dialog is open, the game beneath takes no keys and its time stands still. */
export const openDialogs = signal(0);

const TYPED_INTO = "input:not([type=checkbox]), select, textarea";

const bindings = new Set<Binding>();
let lastRank = 0;

/** Of the components that bind one key, the innermost or newest has it. */
export function useHotkeys(keys: Hotkeys): void {
  const binding = useMemo<Binding>(() => ({ rank: ++lastRank, keys }), []);
  binding.keys = keys;
  useLayoutEffect(() => {
    bindings.add(binding);
    return () => bindings.delete(binding);
  }, [binding]);
}

/** A key as it is printed on the keyboard. */
export function keyText(key: string): string {
  return key
    .split("+")
    .map((part) => (hasText(`key-${part}`) ? t(`key-${part}`) : part.toUpperCase()))
    .join("+");
}

function nameOf(event: KeyboardEvent): string {
  const modifiers = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && "Shift",
  ];
  return [...modifiers.filter(Boolean), bareName(event)].join("+");
}

function bareName({ key, code }: KeyboardEvent): string {
  if (/^(Numpad\d|Space)$/.test(code)) {
    return code;
  }
  if (/^[a-z]$/i.test(key)) {
    return key.toLowerCase();
  }
  // On a Cyrillic layout, say, a letter is known by its place.
  const place = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return place?.toLowerCase() ?? key;
}

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const presses = key === "Enter" || key === " ";
  const controls = presses ? `${TYPED_INTO}, :is(input, button, a):focus-visible` : TYPED_INTO;
  return target instanceof Element && target.matches(controls);
}

addEventListener("keydown", (event) => {
  if (event.repeat || openDialogs.peek() > 0 || belongsToControl(event)) {
    return;
  }
  const name = nameOf(event);
  const bound = [...bindings].filter(({ keys }) => keys[name]);
  const action = bound.sort((a, b) => b.rank - a.rank)[0]?.keys[name];
  if (action) {
    event.preventDefault();
    action();
  }
});
