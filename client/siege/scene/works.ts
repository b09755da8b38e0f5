import { houseLook, lookOf } from "../../city/scene/looks";
import type { city, game, siege } from "../../generated/protocol";
import { type Cell, centreOf, type Painter, type Placed } from "../../map";
import { cellsOf, middleOf } from "./board";

export type Condition = "whole" | "cracked" | "crumbling" | "fallen";

/** How high a troop stands on each form of work, in cells. */
const TOPS: Readonly<Record<siege.WorkForm, number>> = {
  wall: 0.75,
  gate: 1.08,
  tower: 1.43,
  building: 0.6,
};

const CRUMBLED_TOP = 0.35;

/** Works with no pictures of their damage are blackened instead. */
const SOOT: Partial<Record<Condition, string>> = {
  cracked: "rgb(40 28 18 / 0.16)",
  crumbling: "rgb(40 28 18 / 0.36)",
};

/** In the order of the bits of a wall's frame. */
const SIDES: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

/** Rubble lies flat, so whoever stands on it is drawn in front. */
const UNDERFOOT = -0.9;

export function conditionOf({ blows_left, strength }: siege.WorkView): Condition {
  if (blows_left === 0) {
    return "fallen";
  }
  if (blows_left < strength * 0.4) {
    return "crumbling";
  }
  return blows_left < strength * 0.85 ? "cracked" : "whole";
}

export function formOf(rules: siege.Rules, work: siege.WorkView): siege.WorkForm {
  return rules.works[work.kind]?.form ?? "building";
}

export function topOf(rules: siege.Rules, work: siege.WorkView): number {
  const form = formOf(rules, work);
  return form === "wall" && conditionOf(work) === "crumbling" ? CRUMBLED_TOP : TOPS[form];
}

/** The id of a work's name. */
export function nameOf(rules: siege.Rules, work: siege.WorkView): string {
  return work.label || `work-${rules.works[work.kind]?.key}`;
}

export function spritesOfWorks(
  rules: game.Rules,
  works: readonly siege.WorkView[],
  colour: string,
): Placed[] {
  // Ramparts have no label, so they all join. Fallen ones count too, so that a breach is a gap in
  // a wall and not two finished ends.
  const labels = new Map(
    works.flatMap(({ footprint, label }) =>
      cellsOf(footprint).map(({ x, y }) => [`${x},${y}`, label] as const),
    ),
  );
  return works.flatMap((work) => {
    if (conditionOf(work) === "fallen") {
      return rubbleOf(rules.siege, work);
    }
    const joins = ({ x, y }: Cell): boolean => labels.get(`${x},${y}`) === work.label;
    const look = work.label
      ? buildingLook(rules.city, work, joins)
      : rampartLook(rules.siege, work, joins);
    return { tint: SOOT[conditionOf(work)], ...look, ...middleOf(work.footprint), colour };
  });
}

type Look = Pick<Placed, "name" | "frame" | "tint" | "scale">;
type Joins = (cell: Cell) => boolean;

function maskOf({ x, y }: Cell, joins: Joins): number {
  return SIDES.reduce(
    (mask, side, bit) => mask + (joins({ x: x + side.x, y: y + side.y }) ? 2 ** bit : 0),
    0,
  );
}

function rampartLook(rules: siege.Rules, work: siege.WorkView, joins: Joins): Look {
  const { footprint } = work;
  const kind = rules.works[work.kind];
  const name = `building/${kind?.key}`;
  if (kind?.form === "wall") {
    const frame = maskOf(footprint, joins);
    const condition = conditionOf(work);
    return name === "building/wall" && condition !== "whole"
      ? { name: `${name}_${condition}`, frame, tint: undefined }
      : { name, frame };
  }
  // A gate's passage runs across the wall that it stands in.
  const flanks = [footprint.x - 1, footprint.x + footprint.width].flatMap((x) =>
    cellsOf({ ...footprint, x, width: 1 }),
  );
  return { name, frame: flanks.some(joins) ? 0 : 1, scale: footprint.width / (kind?.size ?? 1) };
}

/** As it looks on the city's streets. */
function buildingLook(rules: city.Rules, work: siege.WorkView, joins: Joins): Look {
  const level = rules.houses.findIndex(({ key }) => work.label === `house-${key}`);
  if (level >= 0) {
    return houseLook(rules, level, work.footprint.width);
  }
  const type = rules.buildings.find(({ key }) => work.label === `building-${key}`);
  const look = (type && lookOf(rules, type)) ?? { name: work.label.replace("-", "/") };
  return type?.form === "aqueduct" ? { ...look, frame: maskOf(work.footprint, joins) } : look;
}

function rubbleOf(rules: siege.Rules, work: siege.WorkView): Placed[] {
  // A work that bears archers is of stone.
  const name = rules.works[work.kind]?.platform ? "building/wall_rubble" : "building/rubble";
  return cellsOf(work.footprint).map((cell) => ({ name, ...centreOf(cell), nearer: UNDERFOOT }));
}

export function drawStrength(painter: Painter, rules: siege.Rules, work: siege.WorkView): void {
  const lift = topOf(rules, work) + 0.2;
  painter.bar(middleOf(work.footprint), work.blows_left / work.strength, { lift, width: 36 });
}
