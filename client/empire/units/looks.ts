import upgradeAll from "icon:armor-upgrade";
import wake from "icon:bugle-call";
import fortify from "icon:checked-shield";
import explore from "icon:compass";
import board from "icon:galley";
import automate from "icon:gears";
import fortress from "icon:palisade";
import plant from "icon:pine-tree";
import skip from "icon:sands-of-time";
import sentry from "icon:semi-closed-eye";
import disband from "icon:skull-crossed-bones";
import road from "icon:stone-path";
import pillage from "icon:torch";
import upgrade from "icon:upgrade";
import found from "icon:village";
import mine from "icon:war-pick";
import irrigate from "icon:water-drop";
import clear from "icon:wood-axe";
import type { empire } from "../../generated/protocol";
import type { Tile } from "../scene";

interface OrderLook {
  readonly icon: string;
  readonly hotkey: string;
  /** A minor order has a small button; a rare one has none unless it can be given. */
  readonly place?: "minor" | "rare";
}

/** By the command's type, or the job's name. */
const LOOKS: Readonly<Record<string, OrderLook>> = {
  found_city: { icon: found, hotkey: "b" },
  road: { icon: road, hotkey: "r" },
  irrigation: { icon: irrigate, hotkey: "i" },
  mine: { icon: mine, hotkey: "m" },
  fortify: { icon: fortify, hotkey: "f", place: "minor" },
  explore: { icon: explore, hotkey: "x" },
  wake: { icon: wake, hotkey: "w", place: "minor" },
  skip: { icon: skip, hotkey: "Space", place: "minor" },
  pillage: { icon: pillage, hotkey: "p", place: "rare" },
  upgrade: { icon: upgrade, hotkey: "u", place: "rare" },
  upgrade_all: { icon: upgradeAll, hotkey: "Shift+u", place: "rare" },
  board: { icon: board, hotkey: "l", place: "rare" },
  sentry: { icon: sentry, hotkey: "s", place: "minor" },
  auto_work: { icon: automate, hotkey: "a" },
  fortress: { icon: fortress, hotkey: "Shift+f", place: "rare" },
  planting: { icon: plant, hotkey: "Shift+p", place: "rare" },
  clearing: { icon: clear, hotkey: "Shift+c", place: "rare" },
  disband: { icon: disband, hotkey: "Delete", place: "minor" },
};

export function lookOf(command: empire.Command): Partial<OrderLook> & { readonly name: string } {
  const name = command.type === "work" ? command.job : command.type;
  return { name, ...LOOKS[name] };
}

/** The keys that step a unit, with the step on the screen's grid. */
export const STEP_KEYS: readonly (readonly [Tile, ...string[]])[] = [
  [{ x: 0, y: -2 }, "Numpad8", "Shift+ArrowUp"],
  [{ x: 1, y: -1 }, "Numpad9", "PageUp"],
  [{ x: 2, y: 0 }, "Numpad6", "Shift+ArrowRight"],
  [{ x: 1, y: 1 }, "Numpad3", "PageDown"],
  [{ x: 0, y: 2 }, "Numpad2", "Shift+ArrowDown"],
  [{ x: -1, y: 1 }, "Numpad1", "End"],
  [{ x: -2, y: 0 }, "Numpad4", "Shift+ArrowLeft"],
  [{ x: -1, y: -1 }, "Numpad7", "Home"],
];
