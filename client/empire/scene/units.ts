import type { empire } from "../../generated/protocol";
import { SOUTH_WEST } from "../../map/facings";
import { clamp, type Point } from "../../map/geometry";
import { beatAt } from "../../map/motion";
import type { Destination, Gait } from "../../map/movers";
import { healthColour, MAP_FONT, type Painter } from "../../map/painter";
import type { Placed } from "../../map/sprites/placed";
import { CREAM, DARK, GOLD, textOn } from "./inks";
import { playerColour, type Tile, tilePoint, type World } from "./world";

/** A unit as the map shows it. */
export interface Piece extends Destination, Pick<Placed, "name" | "scale" | "lift"> {
  readonly unit: empire.UnitMarker;
  readonly colour: string;
  /** How many units share its tile, itself included. */
  readonly stack: number;
  /** Whether it is the one of its stack that is shown at rest. */
  readonly leads: boolean;
  /** Whether the selected unit is aboard it. */
  readonly carries: boolean;
  readonly selected: boolean;
  readonly garrison: boolean;
  /** Its owner's, toward the player. */
  readonly stance: empire.Stance | undefined;
  /** Whether it moves even while it stays where it is. */
  readonly restless: boolean;
}

/** A garrison stands to one side, so that the city can be seen. */
const GARRISON_OFFSET: Point = { x: -0.36, y: 0.34 };
const GARRISON_SCALE = 0.8;
const ON_DECK = { scale: 0.7, lift: 0.14 };
/** Further out than this, only a wounded unit shows its health. */
const DETAIL_ZOOM = 0.9;
/** Further out than this, a garrison is left to its city's plate. */
const GARRISON_ZOOM = 0.45;
const BEATS_TO_A_STEP = 2;
const STEPS_TO_A_STRIDE = 4;

export function piecesOf(world: World, selectedUnit: number | undefined): Piece[] {
  const { units, cities } = world.snapshot;
  const keyOf = ({ x, y }: Tile) => `${x},${y}`;
  const settled = new Set(cities.map(({ at }) => keyOf(at)));
  const chosen = units.find(({ id }) => id === selectedUnit);
  const stacks = new Map<string, number>();
  for (const { at } of units) {
    stacks.set(keyOf(at), (stacks.get(keyOf(at)) ?? 0) + 1);
  }
  return units.map((unit) => {
    const key = keyOf(unit.at);
    const { x, y } = tilePoint(unit.at);
    const garrison = settled.has(key) && unit !== chosen;
    const offset = settled.has(key) ? GARRISON_OFFSET : { x: 0, y: 0 };
    return {
      id: unit.id,
      unit,
      name: `unit/${world.rules.units[unit.type]?.key}`,
      colour: playerColour(world, unit.owner),
      x: x + offset.x,
      y: y + offset.y,
      scale: garrison ? GARRISON_SCALE : 1,
      // At rest a unit faces the light.
      facing: SOUTH_WEST,
      stack: stacks.get(key) ?? 1,
      leads: chosen && keyOf(chosen.at) === key ? unit === chosen : unit.on_top,
      carries: unit.id === chosen?.own?.carrier,
      ...(unit === chosen && chosen.own?.carrier !== null && !settled.has(key) && ON_DECK),
      selected: unit === chosen,
      garrison,
      stance: world.snapshot.players[unit.owner]?.stance,
      restless: world.rules.units[unit.type]?.sails || (unit === chosen && unit.own?.moves !== 0),
    };
  });
}

/** Draws each stack's leader, and any unit on its way to join a stack. */
export function drawPieces(painter: Painter, pieces: readonly (Piece & Gait)[]): void {
  const shown = pieces
    .filter((piece) => (piece.leads || piece.carries || piece.stride > 0) && painter.sees(piece))
    .filter(({ garrison }) => !garrison || painter.zoom >= GARRISON_ZOOM);
  for (const piece of shown) {
    drawBase(painter, piece);
  }
  painter.sprites(shown.map((piece) => poseOf(piece, beatAt(painter.now))));
  for (const piece of shown.filter(({ leads }) => leads)) {
    drawBanner(painter, piece);
  }
}

/** At rest a ship rolls, a worker digs, and the unit that awaits its orders marks time. */
function poseOf(piece: Piece & Gait, beat: number): Placed {
  const step = beat === 0 ? 0 : Math.floor(beat / BEATS_TO_A_STEP) + piece.unit.id;
  if (piece.stride > 0) {
    return piece;
  }
  if (piece.name === "unit/worker" && piece.unit.own?.job) {
    return { ...piece, name: "world/digging", facing: undefined, frame: step };
  }
  return piece.restless ? { ...piece, stride: step / STEPS_TO_A_STRIDE } : piece;
}

function drawBase(painter: Painter, piece: Piece): void {
  if (piece.selected) {
    painter.ring(piece, 0.4, { fill: "rgb(255 236 170 / 0.22)", stroke: `${DARK}88`, width: 5 });
    painter.ring(piece, 0.4, { stroke: GOLD, width: 3 });
  }
  painter.ring(piece, 0.25 * (piece.scale ?? 1), {
    fill: `${piece.colour}66`,
    stroke: piece.colour,
    width: 1.5,
  });
}

/** The owner's colour with the stack's count: faded if it cannot move. */
function drawBanner(painter: Painter, piece: Piece): void {
  const { context, zoom } = painter;
  const { unit, colour, stack } = piece;
  const foot = painter.toScreen(piece);
  const radius = clamp(12 * zoom, 4.5, stack > 1 ? 8 : 6.5);
  const x = Math.round(foot.x - 24 * zoom - 3);
  const y = Math.round(foot.y - 44 * zoom - 3);
  if (zoom >= DETAIL_ZOOM || unit.hit_points < unit.most_hit_points) {
    drawHealth(context, unit, x, y + radius + 1);
  }
  const badge = shapeOf(piece)(x, y, radius);
  painter.ink(badge, { stroke: DARK, width: 3.5 });
  painter.ink(badge, { fill: colour, stroke: CREAM, width: 1.2 });
  if (unit.own?.moves === 0) {
    painter.ink(badge, { fill: `${DARK}70` });
  }
  if (stack > 1 && radius >= 6) {
    context.font = `700 ${radius + 5}px ${MAP_FONT}`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = textOn(colour);
    context.fillText(String(stack), x, y + 0.5, 2 * radius - 2);
  }
}

/** One pip for each hit point, hanging from the banner. */
function drawHealth(
  context: CanvasRenderingContext2D,
  { hit_points, most_hit_points }: empire.UnitMarker,
  x: number,
  top: number,
): void {
  const pitch = 5;
  context.fillStyle = DARK;
  context.fillRect(x - 3, top, 6, most_hit_points * pitch + 2);
  context.fillStyle = healthColour(hit_points / most_hit_points);
  for (let pip = 0; pip < hit_points; pip++) {
    context.fillRect(x - 2, top + 2 + (most_hit_points - 1 - pip) * pitch, 4, pitch - 1);
  }
}

/** Whose it is can be told without its colour: an enemy's is a diamond, and a stranger's square. */
function shapeOf({ unit, stance }: Piece): typeof disc {
  if (unit.own) {
    return unit.fortified ? shield : disc;
  }
  return stance === "war" ? diamond : square;
}

function diamond(x: number, y: number, radius: number): Path2D {
  const reach = radius * 1.35;
  return new Path2D(
    `M${x} ${y - reach} L${x + reach} ${y} L${x} ${y + reach} L${x - reach} ${y} Z`,
  );
}

function square(x: number, y: number, radius: number): Path2D {
  const half = radius * 0.9;
  const path = new Path2D();
  path.rect(x - half, y - half, 2 * half, 2 * half);
  return path;
}

function disc(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function shield(x: number, y: number, radius: number): Path2D {
  const path = new Path2D();
  path.moveTo(x - radius, y - radius);
  path.lineTo(x + radius, y - radius);
  path.quadraticCurveTo(x + radius * 1.15, y + radius * 0.8, x, y + radius * 1.25);
  path.quadraticCurveTo(x - radius * 1.15, y + radius * 0.8, x - radius, y - radius);
  path.closePath();
  return path;
}
