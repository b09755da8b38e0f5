import { between, type Cell, type Point } from "../../../map/geometry";
import { curve, type Pen, pathThrough, strokeAll } from "../../../map/ground/strokes";
import { type CellReader, CORNERS, EXPLORED, ownerOf, SIDES } from "./cells";
import { outlinesOf } from "./outline";

// In cells, measured inwards from the frontier. Two realms' ribbons then lie side by side.
const ROUNDING = 0.36;
const RIBBON = 0.1;
const GLOW = 0.5;
const GLOW_STEPS = 9;
/** Far out, the ribbon is kept at least this many device pixels wide. */
const THINNEST = 2.6;
/** The width of a cell, across its sides, in plane pixels. */
const CELL_BREADTH = 57;

/** Edges each realm with a ribbon of its colour, which glows inwards over its land. */
export function paintBorders(
  pen: Pen,
  cells: readonly Cell[],
  veilAt: CellReader,
  { colours, scale }: { readonly colours: readonly string[]; readonly scale: number },
): void {
  const ribbon = Math.max(RIBBON, THINNEST / (CELL_BREADTH * scale));
  const owners = new Set(cells.map(({ x, y }) => ownerOf(veilAt(x, y))));
  for (const [owner, colour] of colours.entries()) {
    if (owners.has(owner)) {
      const realm = cells.filter((cell) => seemsOwned(cell, owner, veilAt));
      paintRibbon(pen, pathThrough(outlinesOf(realm).map(rounded)), colour, ribbon);
    }
  }
}

/** A realm is taken to run on into the dark: nobody has seen a frontier there. */
function seemsOwned({ x, y }: Cell, owner: number, veilAt: CellReader): boolean {
  if (veilAt(x, y) & EXPLORED) {
    return ownerOf(veilAt(x, y)) === owner;
  }
  return [...SIDES, ...CORNERS].some((step) => ownerOf(veilAt(x + step.x, y + step.y)) === owner);
}

function rounded(loop: readonly Cell[]): Point[] {
  const points = loop.flatMap((corner, index) => {
    const before = loop.at(index - 1) ?? corner;
    const after = loop[(index + 1) % loop.length] ?? corner;
    if (before.x === after.x || before.y === after.y) {
      return [corner];
    }
    return curve(between(corner, before, ROUNDING), corner, between(corner, after, ROUNDING));
  });
  return [...points, ...points.slice(0, 1)];
}

function paintRibbon(pen: Pen, frontier: Path2D, colour: string, ribbon: number): void {
  pen.save();
  pen.clip(frontier);
  pen.fillStyle = colour;
  pen.globalAlpha = 0.04;
  pen.fill(frontier);
  pen.globalAlpha = 0.055;
  for (let step = 1; step <= GLOW_STEPS; step++) {
    strokeAll(pen, frontier, [[colour, 2 * (ribbon + GLOW * (step / GLOW_STEPS) ** 1.6)]]);
  }
  pen.globalAlpha = 1;
  strokeAll(pen, frontier, [
    ["rgb(255 246 220 / 0.85)", 2 * ribbon * 1.24],
    [colour, 2 * ribbon],
    ["rgb(20 14 10 / 0.55)", 2 * ribbon * 0.2],
  ]);
  pen.restore();
}
