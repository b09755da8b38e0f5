import { type Action, backwardKeysUnder, keysUnder, type Rebound } from "./shortcuts";
import { stored } from "./stored";

export const rebound = stored<Rebound>("keys", {});

/** Where a Cyrillic layout has letters in place of these signs. */
const SIGNS_BY_PLACE: Readonly<Record<string, string>> = {
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
};

export function keysOf(action: Action): readonly string[] {
  return keysUnder(rebound.value, action);
}

/** 1 if a press sets off an action, −1 if it takes it backward, and otherwise 0. */
export function stepOf(event: KeyboardEvent, action: Action): number {
  const key = keyOf(event);
  if (keysOf(action).includes(key)) {
    return 1;
  }
  return backwardKeysUnder(rebound.value, action).includes(key) ? -1 : 0;
}

/** A press, named as the shortcuts name it. */
export function keyOf(event: KeyboardEvent): string {
  const bare = bareKeyOf(event);
  // Whether a sign needs Shift is the layout's business.
  const isSign = /^(Plus|[^a-z\d])$/.test(bare);
  const modifiers = [
    (event.ctrlKey || event.metaKey) && "Ctrl",
    event.altKey && "Alt",
    event.shiftKey && !isSign && "Shift",
  ];
  return [...modifiers.filter(Boolean), bare].join("+");
}

function bareKeyOf({ key, code }: KeyboardEvent): string {
  if (/^(Numpad\d|Space)$/.test(code)) {
    return code;
  }
  if (key === "+") {
    return "Plus";
  }
  if (/^[!-~]$/.test(key) && !code.startsWith("Digit")) {
    return key.toLowerCase();
  }
  // A digit, or a letter of another alphabet, is known by its place.
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? SIGNS_BY_PLACE[code] ?? key;
}
