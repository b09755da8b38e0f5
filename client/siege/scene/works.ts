import type { siege } from "../../generated/protocol";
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
  rules: siege.Rules,
  works: readonly siege.WorkView[],
  colour: string,
): Placed[] {
  // Fallen walls count too, so that a breach is a gap in a wall and not two finished ends.
  const ramparts = new Set(
    works
      .filter((work) => formOf(rules, work) !== "building")
      .flatMap((work) => cellsOf(work.footprint))
      .map(({ x, y }) => `${x},${y}`),
  );
  const isRampart = (x: number, y: number): boolean => ramparts.has(`${x},${y}`);

  function frameOf(work: siege.WorkView): number | undefined {
    const { x, y, width } = work.footprint;
    switch (formOf(rules, work)) {
      case "wall":
        return SIDES.reduce(
          (mask, side, bit) => mask + (isRampart(x + side.x, y + side.y) ? 2 ** bit : 0),
          0,
        );
      case "gate": {
        const beside = cellsOf({ ...work.footprint, x: x - 1, width: width + 2 });
        const flanks = beside.filter((cell) => cell.x < x || cell.x >= x + width);
        return flanks.some((cell) => isRampart(cell.x, cell.y)) ? 0 : 1;
      }
      default:
        return undefined;
    }
  }

  return works.flatMap((work) => {
    if (conditionOf(work) === "fallen") {
      return rubbleOf(rules, work);
    }
    return { ...lookOf(rules, work), ...middleOf(work.footprint), frame: frameOf(work), colour };
  });
}

function lookOf(rules: siege.Rules, work: siege.WorkView): Pick<Placed, "name" | "tint" | "scale"> {
  const condition = conditionOf(work);
  const kind = rules.works[work.kind];
  if (work.label || !kind) {
    return { name: work.label.replace("-", "/"), tint: SOOT[condition] };
  }
  const name = `building/${kind.key}`;
  if (name === "building/wall" && condition !== "whole") {
    return { name: `${name}_${condition}` };
  }
  return { name, tint: SOOT[condition], scale: work.footprint.width / kind.size };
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
