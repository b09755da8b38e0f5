import { askCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { type Block, type Cell, cornerAround } from "../../map";
import { t } from "../../text";
import { toast } from "../../widgets";
import type { Blueprint } from "../blueprints/store";
import type { AtDesk } from "../desk";

/**
 * The index of a type of building, a blueprint, the shovel, the dropper that clones what is clicked,
 * or what is dragged over a block: to copy it, to keep the governor off it, or to let him back.
 */
export type Tool = number | Blueprint | "clear" | "clone" | "copy" | "reserve" | "release";

export interface Stroke {
  readonly from: Cell;
  readonly to: Cell;
}

type Trial = Extract<city.Query, { type: "preview_query" | "stamp_query" }>;

/** The castle designer has its own menu for these. */
const SIEGE_WORKS = "works";

export function typeOf(rules: city.Rules, tool: Tool | undefined): city.BuildingType | undefined {
  return typeof tool === "number" ? rules.buildings[tool] : undefined;
}

export function inMenu(type: city.BuildingType | undefined): boolean {
  return type !== undefined && type.menu !== null && type.menu !== SIEGE_WORKS;
}

export function canTurn(rules: city.Rules, tool: Tool | undefined): boolean {
  if (typeof tool === "object") {
    return true;
  }
  const type = typeOf(rules, tool);
  return type !== undefined && (type.width !== type.height || type.annex !== null);
}

export function mayBuild({ rules, snapshot }: AtDesk, type: number | null): type is number {
  return type !== null && inMenu(rules.buildings[type]) && !snapshot.withheld.includes(type);
}

/** Takes up the type of whatever is on a cell. */
export async function cloneAt(at: AtDesk, { x, y }: Cell): Promise<void> {
  const { answer } = await askCity({ type: "inspect_query", at: { x, y } });
  if (answer?.type === "inspection" && mayBuild(at, answer.kind)) {
    at.desk.turns.value = Number(answer.footprint.width < answer.footprint.height);
    at.desk.take(answer.kind);
  } else {
    toast(t("streets-clone-nothing"));
  }
}

/** The player holds a thing by its middle, and the engine takes it by its north tile. */
function cornerOf(
  { width, height }: Pick<Block, "width" | "height">,
  turns: number,
  held: Cell,
): Cell {
  return turns % 2 === 0 ? cornerAround(held, width, height) : cornerAround(held, height, width);
}

/** The question that tells what the tool in hand would build or clear along a stroke. */
export function trialFor({ rules, desk }: AtDesk, { from, to }: Stroke): Trial | undefined {
  const tool = desk.tool.value;
  const turns = canTurn(rules, tool) ? desk.turns.value : 0;
  if (typeof tool === "object") {
    const at = cornerOf(tool.view, turns, to);
    return { type: "stamp_query", stamp: { blueprint: tool.text, at, turns, without: [] } };
  }
  if (typeof tool !== "number" && tool !== "clear") {
    return undefined;
  }
  const type = typeOf(rules, tool);
  const corner = type && type.width * type.height > 1 ? cornerOf(type, turns, to) : undefined;
  return {
    type: "preview_query",
    building: tool === "clear" ? null : tool,
    turned: turns % 2 === 1,
    from: corner ?? from,
    to: corner ?? to,
  };
}

/** None for a tool that changes nothing. */
export function commandFor(at: AtDesk, stroke: Stroke): city.Command | undefined {
  const tool = at.desk.tool.value;
  if (tool === "reserve" || tool === "release") {
    return { type: "reserve_ground", ...stroke, reserved: tool === "reserve" };
  }
  const trial = trialFor(at, stroke);
  if (!trial) {
    return undefined;
  }
  if (trial.type === "stamp_query") {
    return { type: "stamp", ...trial.stamp };
  }
  const { building, from, to, turned } = trial;
  return building === null
    ? { type: "clear_land", from, to }
    : { type: "build", building, from, to, turned };
}
