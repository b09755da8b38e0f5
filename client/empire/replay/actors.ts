// Draws the units of a replay, at one moment of one act.
import type { empire } from "../../generated/protocol";
import { facingOf, type Painter, type Placed, type Point, SOUTH_WEST, sameCell } from "../../map";
import { type Board, nearestCopy } from "../../map/board";
import { between, clamp, smoothstep } from "../../map/geometry";
import { unitsAt } from "../places";
import { playerColour, tilePoint, type World } from "../scene";
import { GOLD, WARNING } from "../scene/inks";
import { type Act, byUnit } from "./script";

export interface Moment {
  readonly world: World;
  readonly board: Board;
  readonly acts: readonly Act[];
  readonly index: number;
  /** From 0 to 1. */
  readonly progress: number;
}

// Shares of a fight: the camera arrives, blows are struck, and then the loser falls.
const FIRST_BLOW = 0.25;
const LAST_BLOW = 0.75;
const BLOWS = 2;
/** How far towards its foe an attacker lunges. */
const LUNGE = 0.42;

export function drawMoment(painter: Painter, moment: Moment): void {
  const figures = [...rivalsAt(moment), ...foesAt(moment)].filter((each) => painter.sees(each));
  for (const figure of figures.filter(({ alpha = 1 }) => alpha === 1)) {
    painter.ring(figure, 0.25, { fill: `${figure.colour}66`, stroke: figure.colour, width: 1.5 });
  }
  painter.sprites(figures);
  const act = moment.acts[moment.index];
  if (act?.kind === "fight") {
    drawBlows(painter, moment, act.deeds[0]);
  }
}

/** Each unit of the cast: acting, waiting where its next deed begins, or where its last left it. */
function rivalsAt(moment: Moment): Placed[] {
  const { world, acts, index } = moment;
  const deedsOf = (some: readonly Act[]) => byUnit(some.flatMap(({ deeds }) => deeds));
  const figures = new Map<number, Placed>();
  for (const deed of acts.slice(0, index).flatMap(({ deeds }) => deeds)) {
    const place = tilePoint(deed.deed === "move" ? deed.to : deed.from);
    figures.set(deed.unit, { ...lookOf(world, deed.type, deed.owner), ...place });
    if (falls(world, deed)) {
      figures.delete(deed.unit);
    }
  }
  for (const [unit, [next]] of deedsOf(acts.slice(index + 1))) {
    if (next) {
      figures.set(unit, { ...lookOf(world, next.type, next.owner), ...tilePoint(next.from) });
    }
  }
  for (const [unit, deeds] of deedsOf(acts.slice(index, index + 1))) {
    const along = Math.min(moment.progress * deeds.length, deeds.length - 0.001);
    const deed = deeds[Math.floor(along)];
    if (deed) {
      figures.set(unit, acting(moment, deed, along % 1));
    }
  }
  return [...figures.values()];
}

function acting({ world, board }: Moment, deed: empire.Sighting, progress: number): Placed {
  const { from, to } = endsOf(board, deed);
  const look = { ...lookOf(world, deed.type, deed.owner), facing: facingOf(from, to) };
  if (deed.deed === "move") {
    return { ...look, ...between(from, to, progress), stride: progress * 2 };
  }
  const reach = deed.deed === "attack" ? LUNGE * blowAt(progress) : 0;
  return { ...look, ...between(from, to, reach), alpha: falls(world, deed) ? fading(progress) : 1 };
}

/** The snapshot already lacks those who were beaten, so they stand here until their fight. */
function foesAt({ world, board, acts, index, progress }: Moment): Placed[] {
  const foes = acts.slice(index).flatMap(({ kind, deeds: [deed] }, ahead) => {
    if (kind !== "fight" || !deed || deed.foe === null || deed.foe_owner === null) {
      return [];
    }
    const dies = deed.deed === "attack" && deed.won;
    const standing = unitsAt(world.snapshot, deed.to).some(({ owner }) => owner === deed.foe_owner);
    if (standing && !(dies && ahead === 0)) {
      return [];
    }
    const { from, to } = endsOf(board, deed);
    const alpha = dies && ahead === 0 ? fading(progress) : 1;
    const look = lookOf(world, deed.foe, deed.foe_owner);
    return { ...look, ...to, facing: facingOf(to, from), alpha };
  });
  // Of several on one tile, only the next to fight is shown.
  return foes.filter((foe) => foes.find((other) => sameCell(other, foe)) === foe);
}

function drawBlows(painter: Painter, { board, progress }: Moment, deed: empire.Sighting): void {
  const { from, to } = endsOf(board, deed);
  painter.ring(to, 0.42, { stroke: WARNING, width: 3 });
  if (progress < FIRST_BLOW || progress > LAST_BLOW) {
    return;
  }
  if (deed.deed === "bombard") {
    painter.missile("stone", from, to, (progress - FIRST_BLOW) / (LAST_BLOW - FIRST_BLOW));
    return;
  }
  const { x, y } = painter.toScreen(between(from, to, 0.72), 0.45);
  const size = 24 * painter.zoom * smoothstep(0.5, 1, blowAt(progress));
  const spark = new Path2D();
  for (let point = 0; point < 16; point++) {
    const reach = point % 2 === 0 ? size : size / 3;
    const angle = (point * Math.PI) / 8;
    spark.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  painter.ink(spark, { fill: GOLD });
}

function lookOf(world: World, type: number, owner: number): Omit<Placed, "x" | "y"> {
  const name = `unit/${world.rules.units[type]?.key}`;
  return { name, colour: playerColour(world, owner), facing: SOUTH_WEST };
}

function endsOf(board: Board, deed: empire.Sighting): Record<"from" | "to", Point> {
  const to = tilePoint(deed.to);
  return { from: nearestCopy(board, tilePoint(deed.from), to), to };
}

/** An attacker that lost and is no longer to be seen is taken to have fallen. */
function falls({ snapshot }: World, { deed, won, unit }: empire.Sighting): boolean {
  return deed === "attack" && !won && !snapshot.units.some(({ id }) => id === unit);
}

/** Rises to 1 and falls again, once for each blow. */
function blowAt(progress: number): number {
  const share = clamp((progress - FIRST_BLOW) / (LAST_BLOW - FIRST_BLOW), 0, 1);
  return Math.abs(Math.sin(share * BLOWS * Math.PI));
}

function fading(progress: number): number {
  return 1 - smoothstep(LAST_BLOW, 1, progress);
}
