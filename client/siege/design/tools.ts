import type { siege } from "../../generated/protocol";
import { type Block, type Cell, cornerAround, covers, spanning } from "../../map";
import type { AtTable } from "../table";

export type Page = "castle" | "garrison" | "army";

export type Order = "demolish" | "dismiss" | "delay" | "sally" | "aim";

export type Tool =
  | { readonly type: "work" | "troop"; readonly kind: number }
  | { readonly type: Order; readonly kind?: undefined };

export interface Stroke {
  readonly from: Cell;
  readonly to: Cell;
}

export function sideOf(page: Page): siege.Side {
  return page === "army" ? "attack" : "defence";
}

export function pagesOf({ attack, defence }: siege.Snapshot): Page[] {
  const defending: Page[] = defence ? ["castle", "garrison"] : [];
  return attack ? [...defending, "army"] : defending;
}

/** Whether a drag lays many, in the chosen shape. */
export function takesShape(rules: siege.Rules, { type, kind }: Tool): boolean {
  return type === "troop" || (type === "work" && rules.works[kind]?.size === 1);
}

/** Engines are too dear to paint by the dozen. */
export function takesBrush(rules: siege.Rules, { type, kind }: Tool): boolean {
  return type === "troop" && !rules.troops[kind]?.engine;
}

/** Whether the tool is used on walls and towers, so that the player may point at their tops. */
export function worksAloft({ rules, table }: AtTable, { type, kind }: Tool): boolean {
  if (type === "troop") {
    return table.page.value === "garrison" && (rules.troops[kind]?.range ?? 1) > 1;
  }
  return type === "aim" || (type === "work" && rules.works[kind]?.form === "oil");
}

export function enginesIn({ rules, snapshot }: AtTable, block?: Block): siege.TroopView[] {
  return snapshot.troops.filter(
    ({ side, kind, at }) =>
      side === "attack" && rules.troops[kind]?.engine && (!block || covers(block, at)),
  );
}

/** Aims the chosen engines, or else all of them. */
export function aimAt({ snapshot, table }: AtTable, target: Cell | null): siege.Command {
  const { x, y, width, height } = table.battery.value ?? { ...snapshot, x: 0, y: 0 };
  const to = { x: x + width - 1, y: y + height - 1 };
  return { type: "aim_engines", from: { x, y }, to, target };
}

/** With the aiming tool, a stroke over engines chooses them and gives no order. */
export function batteryOf(at: AtTable, { from, to }: Stroke): Block | undefined {
  const block = spanning(from, to);
  const choosing = at.table.tool.value?.type === "aim" && enginesIn(at, block).length > 0;
  return choosing ? block : undefined;
}

/** What the tool in hand would do along a stroke. */
export function commandFor(at: AtTable, stroke: Stroke): siege.Command | undefined {
  const { rules, table } = at;
  const tool = table.tool.value;
  const side = sideOf(table.page.value);
  const shape = table.shape.value;
  const delay = table.delay.value;
  const sally = table.sally.value;
  switch (tool?.type) {
    case "work": {
      const size = rules.works[tool.kind]?.size ?? 1;
      const corner = cornerAround(stroke.to, size, size);
      const ends = size === 1 ? stroke : { from: corner, to: corner };
      return { type: "build", kind: tool.kind, shape, ...ends };
    }
    case "troop": {
      const radius = takesBrush(rules, tool) ? table.radius[side].value : 0;
      const orders = side === "attack" ? { delay, sally: 0 } : { delay: 0, sally };
      return { type: "place_troops", side, kind: tool.kind, shape, radius, ...orders, ...stroke };
    }
    case "demolish":
      return { type: "demolish", ...stroke };
    case "dismiss":
      return { type: "remove_troops", side, ...stroke };
    case "delay":
      return { type: "set_delay", kind: null, delay, ...stroke };
    case "sally":
      return { type: "set_sally", kind: null, sally, ...stroke };
    case "aim":
      return batteryOf(at, stroke) ? undefined : aimAt(at, stroke.to);
    default:
      return undefined;
  }
}
