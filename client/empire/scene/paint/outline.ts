import type { Cell } from "../../../map/geometry";

/** A cell's corners, clockwise on screen from the top. Side n runs from corner n to corner n + 1. */
const EDGES = [
  { start: { x: 0, y: 0 }, along: { x: 1, y: 0 }, beyond: { x: 0, y: -1 } },
  { start: { x: 1, y: 0 }, along: { x: 0, y: 1 }, beyond: { x: 1, y: 0 } },
  { start: { x: 1, y: 1 }, along: { x: -1, y: 0 }, beyond: { x: 0, y: 1 } },
  { start: { x: 0, y: 1 }, along: { x: 0, y: -1 }, beyond: { x: -1, y: 0 } },
] as const;

interface Edge {
  readonly corner: Cell;
  readonly side: number;
}

/** The closed loops of corners round a set of cells: clockwise outside, anticlockwise in holes. */
export function outlinesOf(cells: readonly Cell[]): Cell[][] {
  const members = new Set(cells.map(({ x, y }) => `${x},${y}`));
  const open = new Map<string, Edge>();
  for (const { x, y } of cells) {
    EDGES.forEach(({ start, beyond }, side) => {
      if (!members.has(`${x + beyond.x},${y + beyond.y}`)) {
        const corner = { x: x + start.x, y: y + start.y };
        open.set(keyOf(corner, side), { corner, side });
      }
    });
  }
  const all = new Map(open);
  const loops: Cell[][] = [];
  for (const first of open.values()) {
    const loop: Cell[] = [];
    let edge: Edge | undefined = first;
    while (edge && open.delete(keyOf(edge.corner, edge.side))) {
      loop.push(edge.corner);
      edge = following(edge, all);
    }
    loops.push(loop);
  }
  return loops;
}

/** Turning inwards first keeps apart two cells that touch only at a corner. */
function following({ corner, side }: Edge, edges: Map<string, Edge>): Edge | undefined {
  const along = EDGES[side]?.along ?? { x: 0, y: 0 };
  const end = { x: corner.x + along.x, y: corner.y + along.y };
  return [1, 0, 3].map((turn) => edges.get(keyOf(end, (side + turn) % 4))).find(Boolean);
}

function keyOf({ x, y }: Cell, side: number): string {
  return `${x},${y},${side}`;
}
