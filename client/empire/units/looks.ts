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
import type { Action } from "../../widgets";
import type { Tile } from "../scene";

interface OrderLook {
  readonly icon: string;
  readonly hotkey: Action;
  /** A minor order has a small button; a rare one has none unless it can be given. */
  readonly place?: "minor" | "rare";
}

/** By the command's type, or the job's name. */
const LOOKS: Readonly<Record<string, OrderLook>> = {
  found_city: { icon: found, hotkey: "found-city" },
  road: { icon: road, hotkey: "road" },
  irrigation: { icon: irrigate, hotkey: "irrigate" },
  mine: { icon: mine, hotkey: "mine" },
  fortify: { icon: fortify, hotkey: "fortify", place: "minor" },
  explore: { icon: explore, hotkey: "explore" },
  wake: { icon: wake, hotkey: "wake", place: "minor" },
  skip: { icon: skip, hotkey: "wait", place: "minor" },
  pillage: { icon: pillage, hotkey: "pillage", place: "rare" },
  upgrade: { icon: upgrade, hotkey: "upgrade", place: "rare" },
  upgrade_all: { icon: upgradeAll, hotkey: "upgrade-all", place: "rare" },
  board: { icon: board, hotkey: "board", place: "rare" },
  sentry: { icon: sentry, hotkey: "sentry", place: "minor" },
  auto_work: { icon: automate, hotkey: "automate" },
  fortress: { icon: fortress, hotkey: "fortress", place: "rare" },
  planting: { icon: plant, hotkey: "plant", place: "rare" },
  clearing: { icon: clear, hotkey: "fell", place: "rare" },
  disband: { icon: disband, hotkey: "disband", place: "minor" },
};

export function lookOf(command: empire.Command): Partial<OrderLook> & { readonly name: string } {
  const name = command.type === "work" ? command.job : command.type;
  return { name, ...LOOKS[name] };
}

/** The keys that step a unit, with the step on the screen's grid. */
export const STEP_KEYS: readonly (readonly [Tile, Action])[] = [
  [{ x: 0, y: -2 }, "step-n"],
  [{ x: 1, y: -1 }, "step-ne"],
  [{ x: 2, y: 0 }, "step-e"],
  [{ x: 1, y: 1 }, "step-se"],
  [{ x: 0, y: 2 }, "step-s"],
  [{ x: -1, y: 1 }, "step-sw"],
  [{ x: -2, y: 0 }, "step-w"],
  [{ x: -1, y: -1 }, "step-nw"],
];
