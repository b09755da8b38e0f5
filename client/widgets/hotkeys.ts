import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { stepOf } from "../settings/keys";
import type { Action } from "../settings/shortcuts";

/** `step` is −1 when an action that cycles is taken backward, and otherwise 1. */
export type Hotkeys = Readonly<Partial<Record<Action, (step: number) => unknown>>>;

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

/** Whether a press is for the field or button that has the focus, and not for the game. */
function belongsToControl({ target, key }: KeyboardEvent): boolean {
  const presses = key === "Enter" || key === " ";
  const controls = presses ? `${TYPED_INTO}, :is(input, button, a):focus-visible` : TYPED_INTO;
  return target instanceof Element && target.matches(controls);
}

/** Carries out whichever of these actions a press stands for, and tells whether there was one. */
function obeyKey(event: KeyboardEvent, keys: Hotkeys): boolean {
  for (const action of Object.keys(keys) as Action[]) {
    const act = keys[action];
    const step = stepOf(event, action);
    if (act && step !== 0) {
      event.preventDefault();
      act(step);
      return true;
    }
  }
  return false;
}

/** For keys that are heeded even while a dialog is open. */
export function useDialogKeys(keys: Hotkeys): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => belongsToControl(event) || obeyKey(event, keys);
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

addEventListener("keydown", (event) => {
  if (event.repeat || openDialogs.peek() > 0 || belongsToControl(event)) {
    return;
  }
  const innermostFirst = [...bindings].sort((a, b) => b.rank - a.rank);
  innermostFirst.some(({ keys }) => obeyKey(event, keys));
});
