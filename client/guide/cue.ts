import { t } from "../text";

/** The very next thing to do toward a step of the guide. */
export interface Cue {
  readonly text: string;
  /** Where it is on the page, if anywhere. It is asked again as the page changes. */
  readonly locate?: () => DOMRect | undefined;
  /** For a step that is only read: the player is looking at what it speaks of. */
  readonly seen?: boolean;
}

/** The window that holds the player's attention, if one is open. */
export function topDialog(): Element | undefined {
  return [...document.querySelectorAll("dialog:modal")].at(-1);
}

/** Controls are found as the player finds them, by their names, so no screen need mark its own. */
function buttonNamed(name: string): Element | undefined {
  const buttons = (topDialog() ?? document).querySelectorAll('button:not([aria-pressed="true"])');
  return [...buttons].find(
    (button) =>
      button.getAttribute("aria-label") === name ||
      [...button.childNodes].some(({ textContent }) => textContent === name),
  );
}

/** Points at the first of these buttons that is on the page, and not yet pressed. */
export function pointing(text: string, ...names: readonly string[]): Cue {
  const locate = (): DOMRect | undefined =>
    names.map(buttonNamed).find(Boolean)?.getBoundingClientRect();
  return { text, locate };
}

export function press(name: string): Cue {
  return pointing(t("guide-press", { name }), name);
}
