// Everything that a key can do. Components bind these names, and never a key itself.

export interface Shortcut {
  /** The message that names it in the settings. */
  readonly label: string;
  /** As in "b", "1", "[", "Plus", "Space", "Numpad7" or "Ctrl+Shift+Enter". At most two. */
  readonly keys: readonly string[];
  /** It goes through a list, and backward with Shift. */
  readonly cycles?: boolean;
}

function on(label: string, ...keys: string[]): Shortcut {
  return { label, keys };
}

function cycling(label: string, key: string): Shortcut {
  return { label, keys: [key], cycles: true };
}

const everywhere = {
  menu: on("menu", "F10"),
  encyclopedia: on("encyclopedia", "?", "Ctrl+k"),
  mute: on("settings-mute", "Ctrl+m"),
  "pan-up": on("shortcut-pan-up", "ArrowUp"),
  "pan-down": on("shortcut-pan-down", "ArrowDown"),
  "pan-left": on("shortcut-pan-left", "ArrowLeft"),
  "pan-right": on("shortcut-pan-right", "ArrowRight"),
  "zoom-in": on("shortcut-zoom-in", "Plus", "="),
  "zoom-out": on("shortcut-zoom-out", "-", "_"),
  "point-up": on("shortcut-point-up", "Ctrl+ArrowUp"),
  "point-right": on("shortcut-point-right", "Ctrl+ArrowRight"),
  "point-down": on("shortcut-point-down", "Ctrl+ArrowDown"),
  "point-left": on("shortcut-point-left", "Ctrl+ArrowLeft"),
  "point-click": on("shortcut-point-click", ";", "Ctrl+;"),
  "point-right-click": on("shortcut-point-right-click", "'", "Ctrl+'"),
  undo: on("undo", "Ctrl+z"),
  back: on("shortcut-back", "Backspace"),
};

const world = {
  proceed: on("shortcut-proceed", "Enter"),
  "end-turn": on("turn-end", "Shift+Enter"),
  hasten: on("haste", "Ctrl+Enter"),
  "next-unit": on("shortcut-next-unit", "n"),
  wait: on("shortcut-wait", "Space"),
  claims: on("claims", "o"),
  treasury: on("treasury", "F1"),
  research: on("research", "F2"),
  rivals: on("rivals", "F3"),
  cities: on("cities", "F4"),
  victories: on("victories", "F6"),
  history: on("history", "F7"),
  log: on("log", "F8"),
  government: on("regime", "F9"),
};

const unit = {
  centre: on("shortcut-centre", "c"),
  go: on("order-go", "g"),
  stack: on("squad-stack", "j"),
  "found-city": on("order-found_city", "b"),
  road: on("order-road", "r"),
  "road-to": on("order-road_to", "Shift+r"),
  irrigate: on("order-irrigation", "i"),
  mine: on("order-mine", "m"),
  automate: on("order-auto_work", "a"),
  fortress: on("order-fortress", "Shift+f"),
  plant: on("order-planting", "Shift+p"),
  fell: on("order-clearing", "Shift+c"),
  fortify: on("order-fortify", "f"),
  sentry: on("order-sentry", "s"),
  wake: on("order-wake", "w"),
  explore: on("order-explore", "x"),
  pillage: on("order-pillage", "p"),
  board: on("order-board", "l"),
  upgrade: on("order-upgrade", "u"),
  "upgrade-all": on("order-upgrade_all", "Shift+u"),
  disband: on("order-disband", "Delete"),
  "step-n": on("shortcut-step-n", "Numpad8", "Shift+ArrowUp"),
  "step-ne": on("shortcut-step-ne", "Numpad9", "PageUp"),
  "step-e": on("shortcut-step-e", "Numpad6", "Shift+ArrowRight"),
  "step-se": on("shortcut-step-se", "Numpad3", "PageDown"),
  "step-s": on("shortcut-step-s", "Numpad2", "Shift+ArrowDown"),
  "step-sw": on("shortcut-step-sw", "Numpad1", "End"),
  "step-w": on("shortcut-step-w", "Numpad4", "Shift+ArrowLeft"),
  "step-nw": on("shortcut-step-nw", "Numpad7", "Home"),
};

const city = {
  hurry: on("hurry", "h"),
  rally: on("rally", "r"),
};

const time = {
  pause: on("pause", "Space"),
  "speed-1": on("shortcut-speed-1", "1"),
  "speed-2": on("shortcut-speed-2", "2"),
  "speed-3": on("shortcut-speed-3", "3"),
  "speed-4": on("shortcut-speed-4", "4"),
};

const streets = {
  advisers: on("streets-advisers", "a"),
  "previous-adviser": on("shortcut-previous-adviser", "PageUp"),
  "next-adviser": on("shortcut-next-adviser", "PageDown"),
  money: on("streets-treasury", "m"),
  labour: on("streets-labour", "l"),
  ratings: on("streets-ratings", "g"),
  chronicle: on("streets-chronicle", "j"),
  overlay: cycling("streets-overlays", "o"),
  flatten: on("streets-flatten", "v"),
  clone: on("streets-clone", "q"),
  rotate: on("streets-turn", "z"),
  blueprints: on("shelf", "u"),
  clear: on("streets-clear", "x"),
  "build-housing": cycling("streets-group-housing", "h"),
  "build-roads": cycling("streets-group-roads", "r"),
  "build-water": cycling("streets-group-water", "w"),
  "build-civic": cycling("streets-group-civic", "c"),
  "build-food": cycling("streets-group-food", "f"),
  "build-industry": cycling("streets-group-industry", "i"),
  "build-trade": cycling("streets-group-trade", "s"),
  "build-temples": cycling("streets-group-temples", "t"),
  "build-health": cycling("streets-group-health", "d"),
  "build-education": cycling("streets-group-education", "e"),
  "build-entertainment": cycling("streets-group-entertainment", "n"),
  "build-government": cycling("streets-group-government", "p"),
  "build-beauty": cycling("streets-group-beauty", "b"),
  "build-military": cycling("streets-group-military", "y"),
  "build-walls": cycling("streets-group-walls", "k"),
};

const siege = {
  "page-castle": on("siege-page-castle", "c"),
  "page-garrison": on("siege-page-garrison", "g"),
  "page-army": on("siege-page-army", "a"),
  demolish: on("shortcut-demolish", "x"),
  delay: on("shortcut-delay", "d"),
  aim: on("siege-tool-aim", "e"),
  shape: on("shortcut-shape", "s"),
  "brush-smaller": on("shortcut-brush-smaller", "["),
  "brush-larger": on("shortcut-brush-larger", "]"),
  thumb: on("siege-thumb", "r"),
  "test-castle": on("siege-search-defence", "t"),
  planner: on("siege-search-attack", "p"),
  attack: on("siege-begin", "Enter"),
  follow: on("siege-follow", "f"),
  field: on("siege-field", "w"),
  briefing: on("siege-orders", "b"),
  "one-cycle": on("siege-step", "."),
  "to-the-end": on("siege-skip", "End"),
};

export const SHORTCUTS = {
  ...everywhere,
  ...world,
  ...unit,
  ...city,
  ...time,
  ...streets,
  ...siege,
  /** In no group, so it keeps its key: it is also the way out of choosing one. */
  cancel: on("cancel", "Escape"),
};

export type Action = keyof typeof SHORTCUTS;

/** Two actions can share a key unless their groups are heeded in the same situation. */
export const GROUPS = [
  { name: "everywhere", of: everywhere, heeded: ["unit", "city", "streets", "siege"] },
  { name: "world", of: world, heeded: ["unit", "city"] },
  { name: "unit", of: unit, heeded: ["unit"] },
  { name: "city", of: city, heeded: ["city"] },
  { name: "time", of: time, heeded: ["streets", "siege"] },
  { name: "streets", of: streets, heeded: ["streets"] },
  { name: "siege", of: siege, heeded: ["siege"] },
].map(({ name, of, heeded }) => ({ name, heeded, actions: Object.keys(of) as Action[] }));

/** The keys that a player has put in place of the usual ones. */
export type Rebound = Readonly<Partial<Record<Action, readonly string[]>>>;

export function keysUnder(rebound: Rebound, action: Action): readonly string[] {
  return rebound[action] ?? SHORTCUTS[action].keys;
}

/** The keys that take a cycling action backward. */
export function backwardKeysUnder(rebound: Rebound, action: Action): string[] {
  const keys = SHORTCUTS[action].cycles ? keysUnder(rebound, action) : [];
  return keys.map((key) => key.replace(/[^+]+$/, "Shift+$&"));
}

/** The other actions that one of this one's keys would also set off. */
export function clashesUnder(rebound: Rebound, action: Action): Action[] {
  const taken = (by: Action) => [...keysUnder(rebound, by), ...backwardKeysUnder(rebound, by)];
  const own = taken(action);
  const situations = GROUPS.find(({ actions }) => actions.includes(action))?.heeded ?? [];
  return GROUPS.filter(({ heeded }) => heeded.some((each) => situations.includes(each)))
    .flatMap(({ actions }) => actions)
    .filter((other) => other !== action && taken(other).some((key) => own.includes(key)));
}
