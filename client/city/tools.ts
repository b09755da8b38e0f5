import type { city } from "../generated/protocol";
import type { Cell } from "../map";

/** The index of a type of building, or the shovel. */
export type Tool = number | "clear";

export interface Stroke {
  readonly from: Cell;
  readonly to: Cell;
}

export function typeOf(rules: city.Rules, tool: Tool | undefined): city.BuildingType | undefined {
  return typeof tool === "number" ? rules.buildings[tool] : undefined;
}

/** The player holds a building by its middle, and the engine takes it by its north tile. */
export function aimed(rules: city.Rules, tool: Tool, stroke: Stroke): Stroke {
  const type = typeOf(rules, tool);
  if (type?.form !== "building") {
    return { from: stroke.from, to: stroke.to };
  }
  const corner = {
    x: stroke.to.x - Math.floor((type.width - 1) / 2),
    y: stroke.to.y - Math.floor((type.height - 1) / 2),
  };
  return { from: corner, to: corner };
}

export function commandFor(tool: Tool, { from, to }: Stroke): city.Command {
  return tool === "clear"
    ? { type: "clear_land", from, to }
    : { type: "build", building: tool, from, to };
}

export function previewFor(tool: Tool, { from, to }: Stroke): city.Query {
  return { type: "preview_query", building: tool === "clear" ? null : tool, from, to };
}
