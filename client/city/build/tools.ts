import { askCity } from "../../connection";
import type { city } from "../../generated/protocol";
import { type Cell, cornerAround } from "../../map";
import { t } from "../../text";
import { toast } from "../../widgets";
import type { AtDesk } from "../desk";

/** The index of a type of building, the shovel, or the dropper that clones what is clicked. */
export type Tool = number | "clear" | "clone";

export interface Stroke {
  readonly from: Cell;
  readonly to: Cell;
}

type Trial = Extract<city.Query, { type: "preview_query" }>;

/** The castle designer has its own menu for these. */
const SIEGE_WORKS = "works";

export function typeOf(rules: city.Rules, tool: Tool | undefined): city.BuildingType | undefined {
  return typeof tool === "number" ? rules.buildings[tool] : undefined;
}

export function inMenu(type: city.BuildingType | undefined): boolean {
  return type !== undefined && type.menu !== null && type.menu !== SIEGE_WORKS;
}

export function canTurn(type: city.BuildingType | undefined): boolean {
  return type !== undefined && (type.width !== type.height || type.annex !== null);
}

export function mayBuild({ rules, snapshot }: AtDesk, type: number | null): type is number {
  return type !== null && inMenu(rules.buildings[type]) && !snapshot.withheld.includes(type);
}

/** Takes up the type of whatever is on a cell. */
export async function cloneAt(at: AtDesk, { x, y }: Cell): Promise<void> {
  const { answer } = await askCity({ type: "inspect_query", at: { x, y } });
  if (answer?.type === "inspection" && mayBuild(at, answer.kind)) {
    at.desk.turned.value = answer.footprint.width < answer.footprint.height;
    at.desk.take(answer.kind);
  } else {
    toast(t("streets-clone-nothing"));
  }
}

/** The player holds a building by its middle, and the engine takes it by its north tile. */
function aimed(type: city.BuildingType | undefined, turned: boolean, { from, to }: Stroke): Stroke {
  if (!type || type.width * type.height === 1) {
    return { from, to };
  }
  const [width, height] = turned ? [type.height, type.width] : [type.width, type.height];
  const corner = cornerAround(to, width, height);
  return { from: corner, to: corner };
}

/** What the tool in hand would do along a stroke. No building means clearing. */
export function previewFor({ rules, desk }: AtDesk, stroke: Stroke): Trial | undefined {
  const tool = desk.tool.value;
  if (tool === undefined || tool === "clone") {
    return undefined;
  }
  const type = typeOf(rules, tool);
  const turned = desk.turned.value && canTurn(type);
  const building = tool === "clear" ? null : tool;
  return { type: "preview_query", building, turned, ...aimed(type, turned, stroke) };
}

export function commandFor({ building, from, to, turned }: city.PreviewQuery): city.Command {
  return building === null
    ? { type: "clear_land", from, to }
    : { type: "build", building, from, to, turned };
}
