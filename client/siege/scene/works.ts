import { houseLook, lookOf } from "../../city/scene/looks";
import { TOWER_TOP } from "../../city/scene/standing";
import type { city, game, siege } from "../../generated/protocol";
import {
  type Block,
  type Cell,
  cellsOf,
  centreOf,
  jointsOf,
  middleOf,
  type Painter,
  type Placed,
} from "../../map";
import { keyOf } from "./board";

export type Condition = "whole" | "cracked" | "crumbling" | "fallen";

/** How high each form of work stands, in cells. */
const TOPS: Readonly<Record<siege.WorkForm, number>> = {
  wall: 0.75,
  gate: 1.08,
  tower: TOWER_TOP,
  building: 0.6,
  moat: 0,
  pit: 0,
  oil: 0.75,
  ballista: 0.5,
};

const CRUMBLED_TOP = 0.35;

/** The share of its strength below which a work looks so. */
const CRACKED_BELOW = 0.85;
const CRUMBLING_BELOW = 0.4;

/** Works with no pictures of their damage are blackened instead. */
export const SOOT: Partial<Record<Condition, string>> = {
  cracked: "rgb(40 28 18 / 0.16)",
  crumbling: "rgb(40 28 18 / 0.36)",
};

/** Rubble, moats and pits lie flat, so whoever stands on one is drawn in front. */
const UNDERFOOT = -0.9;
const SPRUNG = 1;

export function conditionOf({ blows_left, strength }: siege.WorkView): Condition {
  if (blows_left === 0) {
    return "fallen";
  }
  if (blows_left < strength * CRUMBLING_BELOW) {
    return "crumbling";
  }
  return blows_left < strength * CRACKED_BELOW ? "cracked" : "whole";
}

export function formOf(rules: siege.Rules, work: Pick<siege.WorkView, "kind">): siege.WorkForm {
  return rules.works[work.kind]?.form ?? "building";
}

export function isRampart(form: siege.WorkForm): boolean {
  return form === "wall" || form === "gate" || form === "tower";
}

export function isTrap(form: siege.WorkForm): boolean {
  return form === "pit" || form === "oil";
}

export function topOf(rules: siege.Rules, work: siege.WorkView): number {
  const form = formOf(rules, work);
  return form === "wall" && conditionOf(work) === "crumbling" ? CRUMBLED_TOP : TOPS[form];
}

/** The id of the work on each cell, by the cell's key. Traps are left out, and ruins are not. */
export function plotsOf(rules: siege.Rules, works: readonly siege.WorkView[]): Map<number, number> {
  const plots = new Map<number, number>();
  for (const [id, work] of works.entries()) {
    if (!isTrap(formOf(rules, work))) {
      for (const cell of cellsOf(work.footprint)) {
        plots.set(keyOf(cell), id);
      }
    }
  }
  return plots;
}

/** Works of one family join. Ruins count, so that a breach is a gap and not two finished ends. */
function familyOf(rules: siege.Rules, work: siege.WorkView): string {
  const form = formOf(rules, work);
  return work.label || (isRampart(form) ? "rampart" : form);
}

/** The sprites of some works, which join each other and those that they stand `among`. */
export function spritesOfWorks(
  rules: game.Rules,
  works: readonly siege.WorkView[],
  among: readonly siege.WorkView[] = [],
): Placed[] {
  const all = [...among, ...works];
  const plots = plotsOf(rules.siege, all);
  const families = all.map((work) => familyOf(rules.siege, work));
  return works.flatMap((work) => {
    const family = familyOf(rules.siege, work);
    const joins = (cell: Cell): boolean => families[plots.get(keyOf(cell)) ?? -1] === family;
    if (conditionOf(work) === "fallen") {
      return ruinsOf(rules.siege, work);
    }
    const looks = work.label
      ? [{ ...buildingLook(rules.city, work, joins), tint: SOOT[conditionOf(work)] }]
      : workLooks(rules.siege, work, joins);
    return looks.map((look) => ({ ...look, ...middleOf(work.footprint) }));
  });
}

type Look = Omit<Placed, "x" | "y">;
type Joins = (cell: Cell) => boolean;

function workLooks(rules: siege.Rules, work: siege.WorkView, joins: Joins): Look[] {
  const { footprint } = work;
  const kind = rules.works[work.kind];
  const name = `building/${kind?.key}`;
  const form = formOf(rules, work);
  const condition = conditionOf(work);
  switch (form) {
    case "wall":
    case "moat":
      return [
        {
          name: condition === "whole" ? name : `${name}_${condition}`,
          frame: jointsOf(footprint, joins),
          nearer: form === "moat" ? UNDERFOOT : 0,
        },
      ];
    case "gate":
    case "tower": {
      const frame = form === "gate" ? passageOf(footprint, joins) : 0;
      const whole = { name, frame, scale: footprint.width / (kind?.size ?? 1) };
      const damage = {
        ...whole,
        name: `damage/${kind?.key}`,
        frame: 2 * frame + Number(condition === "crumbling"),
        nearer: 0.01,
      };
      return condition === "whole" ? [whole] : [whole, damage];
    }
    case "pit":
      return footprint.width > 0 ? [{ name, frame: 0, nearer: UNDERFOOT }] : [];
    case "oil":
      return [{ name, frame: 0, lift: TOPS.oil, nearer: 1 }];
    default:
      return [{ name, frame: 0 }];
  }
}

/** A gate's passage runs across the wall that it stands in. */
function passageOf(gate: Block, joins: Joins): number {
  const flanks = [gate.x - 1, gate.x + gate.width].flatMap((x) =>
    cellsOf({ ...gate, x, width: 1 }),
  );
  return flanks.some(joins) ? 0 : 1;
}

/** As it looks on the city's streets. */
function buildingLook(rules: city.Rules, work: siege.WorkView, joins: Joins): Look {
  const level = rules.houses.findIndex(({ key }) => work.label === `house-${key}`);
  if (level >= 0) {
    return houseLook(rules, level, work.footprint.width);
  }
  const type = rules.buildings.find(({ key }) => work.label === `building-${key}`);
  const look = (type && lookOf(type)) ?? { name: work.label.replace("-", "/") };
  return type?.form === "aqueduct" ? { ...look, frame: jointsOf(work.footprint, joins) } : look;
}

function ruinsOf(rules: siege.Rules, work: siege.WorkView): Placed[] {
  const kind = rules.works[work.kind];
  if (kind?.form === "moat") {
    return [];
  }
  // A work that bears archers is of stone.
  const rubble = { name: kind?.platform ? "building/wall_rubble" : "building/rubble" };
  const look = kind?.form === "pit" ? { name: `building/${kind.key}`, frame: SPRUNG } : rubble;
  return cellsOf(work.footprint).map((cell) => ({ ...look, ...centreOf(cell), nearer: UNDERFOOT }));
}

export function drawStrength(painter: Painter, rules: siege.Rules, work: siege.WorkView): void {
  const lift = topOf(rules, work) + 0.2;
  painter.bar(middleOf(work.footprint), work.blows_left / work.strength, { lift, width: 36 });
}
