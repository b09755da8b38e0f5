// The marks that a plan carries before the battle: its bounds, its orders and any way in.

import type { siege } from "../../generated/protocol";
import {
  type Cell,
  centreOf,
  covers,
  imageOf,
  middleOf,
  type Painter,
  type Point,
  type Rgba,
  sameCell,
} from "../../map";
import { SIDES } from "../../map/blocks";
import { type Box, fromPlane, overlap, toPlane } from "../../map/geometry";
import { ALARM, GOLD, LIMIT } from "../../map/inks";
import { t } from "../../text";
import { bearingText } from "../names";
import { distance } from "../scene/board";
import type { AtTable } from "../table";

const OUT_OF_BOUNDS: Rgba = [16, 12, 24, 90];
const PLATE = "rgb(29 24 20 / 0.85)";
const LEAK = "#ff6a50";
/** Of the troops with the same order, one in this many cells bears the label. */
const LABEL_SPACING = 12;

/** A shadow over the ground that is not a side's own. */
export function shadeFor(
  { width, height, zone, camp }: siege.Snapshot,
  side: siege.Side,
): ImageBitmap {
  const isOwn = (cell: Cell): boolean =>
    side === "defence" ? covers(zone, cell) : covers(camp, cell) && !covers(zone, cell);
  return imageOf(width, height, (x, y) => (isOwn({ x, y }) ? undefined : OUT_OF_BOUNDS));
}

export function drawZone(painter: Painter, { zone }: siege.Snapshot): void {
  painter.area(zone, zone.width, zone.height, LIMIT);
}

/** Names each side of the zone, and may warn of the attackers beyond it, who are often out of view. */
export function drawCompass(painter: Painter, snapshot: siege.Snapshot, warns: boolean): void {
  const { zone, troops } = snapshot;
  const middle = middleOf(zone);
  const ways = troops
    .filter(({ side }) => warns && side === "attack")
    .map(({ at }) => sideToward(middle, centreOf(at)));
  for (const step of SIDES) {
    const edge = {
      x: middle.x + (step.x * zone.width) / 2,
      y: middle.y + (step.y * zone.height) / 2,
    };
    const bearing = bearingText(step);
    const count = ways.filter((way) => sameCell(way, step)).length;
    const text = count > 0 ? t("siege-attackers-beyond", { bearing, count }) : bearing;
    painter.label(edge, text, { size: 13, plate: count > 0 ? ALARM : PLATE });
  }
}

function sideToward(from: Point, to: Point): Cell {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
}

/** In a town it is easily lost among the roofs. */
export function drawKeepName(painter: Painter, { keep }: siege.Snapshot): void {
  painter.label(middleOf(keep), t("siege-keep"), { lift: 1 + keep.width / 2, plate: PLATE });
}

/** S-MOVE-5. */
export function drawLeak(painter: Painter, { leak, gap }: siege.Enclosure): void {
  if (gap) {
    const way = leak.map((cell) => centreOf(cell));
    painter.path(way, { stroke: LEAK, dashed: true });
    painter.ring(centreOf(gap), 1.1, { fill: "rgb(230 50 30 / 0.3)", stroke: LEAK, width: 3 });
    painter.label(centreOf(gap), t("siege-gap"), { lift: 0.6 / painter.zoom, plate: ALARM });
  }
}

/** The room that a note takes, in pixels. */
const NOTE = { width: 76, height: 20 };

interface Note {
  readonly at: Cell;
  readonly text: string;
}

/** The delays or the sallies of a side, with one label for each group. */
export function notesOf({ troops }: siege.Snapshot, side: siege.Side): Note[] {
  const groups: { first: Cell; figure: number; members: Cell[] }[] = [];
  for (const { at, delay, sally } of troops.filter((troop) => troop.side === side)) {
    const figure = side === "attack" ? delay : sally;
    const group = groups.find(
      (each) => each.figure === figure && distance(each.first, at) < LABEL_SPACING,
    );
    if (group) {
      group.members.push(at);
    } else if (figure > 0) {
      groups.push({ first: at, figure, members: [at] });
    }
  }
  return groups.map(({ first, figure, members }) => ({
    at: members[Math.floor(members.length / 2)] ?? first,
    text: t(side === "attack" ? "siege-note-delay" : "siege-note-sally", { figure }),
  }));
}

/** One that would cover another is raised. */
export function drawNotes(painter: Painter, notes: readonly Note[]): void {
  const width = NOTE.width / painter.zoom;
  const height = NOTE.height / painter.zoom;
  const roomAt = ({ x, y }: Point): Box => ({
    left: x,
    top: y,
    right: x + width,
    bottom: y + height,
  });
  const style = { lift: 0.5 + 0.15 / painter.zoom, plate: PLATE, size: 12 };
  const taken: Box[] = [];
  for (const { at, text } of notes) {
    const spot = { ...toPlane(centreOf(at)) };
    while (taken.some((other) => overlap(roomAt(spot), other))) {
      spot.y -= height;
    }
    taken.push(roomAt(spot));
    painter.label(fromPlane(spot), text, style);
  }
}

/** A line from each engine to its target. */
export function drawAims(painter: Painter, { snapshot, colours }: AtTable): void {
  for (const { at, target } of snapshot.troops) {
    const work = snapshot.works[target ?? -1];
    if (work) {
      const mark = middleOf(work.footprint);
      painter.ring(mark, work.footprint.width * 0.6, { stroke: colours.attack, width: 3 });
      painter.path([centreOf(at), mark], { stroke: "#ffb9a8", width: 1.5, dashed: true });
    }
  }
}

export function drawChosen(painter: Painter, troops: readonly siege.TroopView[]): void {
  for (const { at } of troops) {
    painter.ring(centreOf(at), 0.6, { stroke: GOLD, width: 3 });
  }
}
