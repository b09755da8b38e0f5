import { between, type Cell, type Point } from "../../../map/geometry";
import { curve, type Pen, pathThrough, strokeAll } from "../../../map/ground/strokes";
import { type CellReader, EXPLORED, ownerOf, type VeilStyle } from "./cells";
import { outlinesOf } from "./outline";

// In cells, measured inwards from the frontier. Two realms' ribbons then lie side by side.
const ROUNDING = 0.36;
const RIBBON = 0.085;
const GLOW = 0.5;
const GLOW_STEPS = 9;
/** Far out, the ribbon is kept at least this many device pixels wide. */
const THINNEST = 2.6;
/** The width of a cell, across its sides, in plane pixels. */
const CELL_BREADTH = 57;

interface Bend {
  readonly points: readonly Point[];
  readonly seen: boolean;
}

/** Edges each realm with a ribbon of its colour, which glows inwards over its land. */
export function paintBorders(
  pen: Pen,
  cells: readonly Cell[],
  veilAt: CellReader,
  { colours, viewer }: VeilStyle,
  scale: number,
): void {
  const ribbon = Math.max(RIBBON, THINNEST / (CELL_BREADTH * scale));
  const owners = new Set(cells.map(({ x, y }) => ownerOf(veilAt(x, y))));
  for (const [owner, colour] of colours.entries()) {
    if (owners.has(owner)) {
      const loops = outlinesOf(cells.filter(({ x, y }) => ownerOf(veilAt(x, y)) === owner));
      const bends = loops.map((loop) => bendsOf(loop, veilAt));
      const realm = pathThrough(bends.map((loop) => loop.flatMap(({ points }) => points)));
      const seen = bends.flat().filter((bend) => bend.seen || owner === viewer);
      paintRibbon(pen, realm, pathThrough(seen.map(({ points }) => points)), colour, ribbon);
    }
  }
}

/** A loop as pieces from the middle of one edge to the middle of the next, with corners rounded. */
function bendsOf(loop: readonly Cell[], veilAt: CellReader): Bend[] {
  return loop.map((corner, index) => {
    const before = loop.at(index - 1) ?? corner;
    const after = loop[(index + 1) % loop.length] ?? corner;
    const straight = before.x === after.x || before.y === after.y;
    const turn = straight
      ? []
      : curve(between(corner, before, ROUNDING), corner, between(corner, after, ROUNDING));
    return {
      points: [between(before, corner, 0.5), ...turn, between(corner, after, 0.5)],
      seen: seenBeyond(before, corner, veilAt) || seenBeyond(corner, after, veilAt),
    };
  });
}

/** Whether the tile across an edge is explored. If not, the realm may well run on into it. */
function seenBeyond(from: Cell, to: Cell, veilAt: CellReader): boolean {
  const middle = between(from, to, 0.5);
  const x = Math.floor(middle.x + (to.y - from.y) / 2);
  const y = Math.floor(middle.y - (to.x - from.x) / 2);
  return (veilAt(x, y) & EXPLORED) !== 0;
}

function paintRibbon(
  pen: Pen,
  realm: Path2D,
  frontier: Path2D,
  colour: string,
  ribbon: number,
): void {
  pen.save();
  pen.clip(realm);
  pen.fillStyle = colour;
  pen.globalAlpha = 0.035;
  pen.fill(realm);
  pen.globalAlpha = 0.045;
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
