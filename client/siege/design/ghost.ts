import type { siege } from "../../generated/protocol";
import {
  type Block,
  type Cell,
  centreOf,
  middleOf,
  type Painter,
  type Placed,
  sameCell,
  spanning,
} from "../../map";
import { ALLOWED, DOOMED, GOLD, HOVERED, LIMIT, REACH, REFUSED } from "../../map/inks";
import type { Battle } from "../scene/battle";
import { facingAtRest } from "../scene/troops";
import { spritesOfWorks } from "../scene/works";
import type { AtTable } from "../table";

/** With more cells than this, a drag shows only its outline. */
const MOST_GHOSTS = 400;
const REFUSED_TINT = "rgb(230 40 20 / 0.45)";
const FAINT_REACH = { ...REACH, fill: "rgb(90 190 255 / 0.1)" };

/** What an edit would do, drawn before it is made. */
export class Ghost {
  private readonly sprites: readonly Placed[];
  private readonly reach: Block | undefined;

  constructor(
    at: AtTable,
    battle: Battle,
    private readonly command: siege.Command,
    readonly preview: siege.Preview,
  ) {
    const refused = preview.refusal !== null;
    const cells = preview.cells.length > 0 ? preview.cells : preview.blocked;
    const sprites = cells.length <= MOST_GHOSTS ? spritesOf(at, battle, command, cells) : [];
    const tint = refused ? REFUSED_TINT : undefined;
    this.sprites = sprites.map((sprite) => ({ ...sprite, alpha: 0.8, tint }));
    this.reach = refused ? undefined : reachOf(at.rules, command, preview);
  }

  draw(painter: Painter): void {
    const { command, preview, reach } = this;
    const removes = command.type === "demolish" || command.type === "remove_troops";
    if (reach) {
      drawReach(painter, reach);
    }
    if (command.type === "aim_engines" && command.target) {
      drawAim(painter, preview, command.target);
    } else if ("to" in command && !("shape" in command)) {
      const block = spanning(command.from, command.to);
      painter.area(block, block.width, block.height, { ...LIMIT, fill: "rgb(255 246 224 / 0.1)" });
    }
    painter.cells(preview.blocked, REFUSED);
    painter.cells(preview.cells, preview.refusal ? REFUSED : removes ? DOOMED : ALLOWED);
    painter.sprites(this.sprites);
  }
}

function drawAim(painter: Painter, preview: siege.Preview, target: Cell): void {
  painter.cells([target], HOVERED);
  for (const engine of preview.refusal ? [] : preview.cells) {
    painter.path([centreOf(engine), centreOf(target)], { stroke: GOLD, width: 2, dashed: true });
  }
}

function spritesOf(
  at: AtTable,
  battle: Battle,
  command: siege.Command,
  cells: readonly Cell[],
): Placed[] {
  const { rules, snapshot, colours } = at;
  if (command.type === "place_troops") {
    const { side, kind } = command;
    return cells.map((cell) => ({
      name: `troop/${rules.troops[kind]?.key}`,
      ...centreOf(cell),
      lift: battle.heightAt(cell),
      facing: facingAtRest(side, centreOf(cell), middleOf(snapshot.keep)),
      colour: colours[side],
    }));
  }
  if (command.type !== "build") {
    return [];
  }
  const size = rules.works[command.kind]?.size ?? 1;
  const whole = { label: "", blows_left: 1, strength: 1, bought: true, fell: null };
  const works = (size === 1 ? cells : [command.to]).map((corner) => ({
    ...whole,
    kind: command.kind,
    footprint: { ...corner, width: size, height: size },
  }));
  return spritesOfWorks(at.allRules, works, snapshot.works).map((sprite) => ({
    ...sprite,
    colour: colours.defence,
  }));
}

/** How far one shooter, ballista or oil pot would reach from where it is held. */
function reachOf(
  rules: siege.Rules,
  command: siege.Command,
  { cells, range }: siege.Preview,
): Block | undefined {
  const middle = cells[Math.floor(cells.length / 2)];
  if (middle && command.type === "build") {
    const kind = rules.works[command.kind];
    const single = kind && cells.length === kind.size ** 2;
    return single && kind.range > 0 ? around(middle, kind.range) : undefined;
  }
  if (cells[0] && command.type === "place_troops" && sameCell(command.from, command.to)) {
    return fieldOfFire(cells[0], range);
  }
  return undefined;
}

/** The cells that a troop with this range shoots at. None for one who fights hand to hand. */
export function fieldOfFire(cell: Cell, range: number): Block | undefined {
  return range > 1 ? around(cell, range) : undefined;
}

export function around({ x, y }: Cell, steps: number): Block {
  return { x: x - steps, y: y - steps, width: 2 * steps + 1, height: 2 * steps + 1 };
}

export function drawReach(painter: Painter, reach: Block): void {
  painter.area(reach, reach.width, reach.height, FAINT_REACH);
}
