import type { siege } from "../../generated/protocol";
import {
  centreOf,
  type Destination,
  facingOf,
  Movers,
  type Painter,
  type Placed,
  type Point,
  sameCell,
} from "../../map";
import { type Colours, covers, middleOf } from "./board";
import type { Raised } from "./effects";
import { Harms } from "./harms";
import { topOf } from "./works";

/** A troop's sprite has these frames for each facing: four of marching, then two of a blow. */
const FRAMES_A_FACING = 6;
const MARCHING_FRAMES = 4;
const WINDING_UP = 4;
const STRIKING = 5;
const BLOW_MS = 360;
/** Snapshots come no more often than this. */
const SHORTEST_GLIDE_MS = 110;

/** Cells of depth that put a troop behind the keep, once he is through its door. */
const INDOORS = -4;
/** The fallen lie over rubble, and under the living. */
const LYING = -0.8;

interface Soldier extends Destination, Raised {
  readonly id: number;
  readonly key: string;
  readonly colour: string;
  readonly nearer: number;
  readonly health: number;
}

/** Where a troop's feet are. */
export function footingOf(
  rules: siege.Rules,
  snapshot: siege.Snapshot,
  troop: siege.TroopView,
): Raised & { readonly nearer: number } {
  const platform = snapshot.works[troop.stands_on ?? -1];
  if (platform) {
    const nearer = platform.footprint.width + 0.1;
    return { ...centreOf(troop.at), lift: topOf(rules, platform), nearer };
  }
  return { ...centreOf(troop.at), lift: 0, nearer: covers(snapshot.keep, troop.at) ? INDOORS : 0 };
}

/** The figures of both armies, moving between one snapshot and the next. */
export class Troops {
  private readonly movers = new Movers<Soldier>();
  private readonly blowsBegun = new Map<number, number>();
  private readonly fallsAt = new Map<number, number>();
  private readonly harms = new Harms();
  private restsAt = 0;

  constructor(
    private readonly rules: siege.Rules,
    private readonly colours: Colours,
  ) {}

  /** `cycleMs` is how long one cycle takes, and `impact` the time at which its blows land. */
  update(snapshot: siege.Snapshot, cycleMs: number, now: number, impact: number): void {
    const foes = { attack: middleOf(snapshot.keep), defence: vanOf(snapshot) };
    const soldiers = snapshot.troops.map((troop, id): Soldier => {
      const kind = this.rules.troops[troop.kind];
      this.noteDeed(id, troop, now, impact);
      return {
        id,
        ...footingOf(this.rules, snapshot, troop),
        key: kind?.key ?? "",
        colour: this.colours[troop.side],
        health: troop.health / troop.full_health,
        facing: facingFor(troop, foes[troop.side]),
        duration: Math.max(SHORTEST_GLIDE_MS, cycleMs * (kind?.pace ?? 1)),
      };
    });
    this.movers.update(soldiers, cycleMs, now);
    this.harms.update(
      snapshot.troops.map(({ health }) => health),
      snapshot.cycle,
    );
  }

  at(now: number): Placed[] {
    return this.movers.at(now).map((soldier) => {
      const { id, x, y, lift, key, colour, nearer, facing, stride } = soldier;
      if (now >= (this.fallsAt.get(id) ?? Infinity)) {
        return { name: `fallen/${key}`, frame: id, x, y, lift, colour, nearer: nearer + LYING };
      }
      const frame = facing * FRAMES_A_FACING + this.poseOf(id, stride, now);
      return { name: `troop/${key}`, frame, x, y, lift, colour, nearer };
    });
  }

  moving(now: number): boolean {
    return this.movers.moving(now) || now < this.restsAt;
  }

  drawWounds(painter: Painter): void {
    for (const soldier of this.movers.at(painter.now)) {
      if (this.harms.isFresh(soldier.id) && soldier.nearer !== INDOORS) {
        painter.bar(soldier, soldier.health, { lift: soldier.lift + 0.7, width: 18 });
      }
    }
  }

  private noteDeed(id: number, troop: siege.TroopView, now: number, impact: number): void {
    if (troop.fell !== null && !this.fallsAt.has(id)) {
      this.fallsAt.set(id, impact);
      this.restsAt = Math.max(this.restsAt, impact);
    }
    const swinging = now < (this.blowsBegun.get(id) ?? -Infinity) + BLOW_MS;
    if ((troop.deed === "struck" || troop.deed === "shot") && !swinging) {
      // Those who strike together are put a little out of step.
      const begun = now - (id % 4) * 30;
      this.blowsBegun.set(id, troop.deed === "shot" ? now - BLOW_MS / 3 : begun);
      this.restsAt = Math.max(this.restsAt, now + BLOW_MS);
    }
  }

  private poseOf(id: number, stride: number, now: number): number {
    const blow = (now - (this.blowsBegun.get(id) ?? -Infinity)) / BLOW_MS;
    if (blow < 1) {
      return blow < 0.5 ? WINDING_UP : STRIKING;
    }
    return Math.floor(stride * MARCHING_FRAMES) % MARCHING_FRAMES;
  }
}

function facingFor(troop: siege.TroopView, foe: Point): number {
  return sameCell(troop.at, troop.aim)
    ? facingOf(centreOf(troop.at), foe)
    : facingOf(troop.at, troop.aim);
}

/** The middle of the foremost third of the attackers, or the keep when there never were any. */
export function vanOf({ troops, keep }: siege.Snapshot): Point {
  const goal = middleOf(keep);
  const distance = ({ x, y }: Point): number => Math.hypot(x - goal.x, y - goal.y);
  const attackers = troops.filter(({ side }) => side === "attack");
  const living = attackers.filter(({ fell }) => fell === null);
  const places = (living.length > 0 ? living : attackers).map(({ at }) => centreOf(at));
  const van = places.sort((a, b) => distance(a) - distance(b)).slice(0, 1 + places.length / 3);
  if (van.length === 0) {
    return goal;
  }
  return {
    x: van.reduce((sum, { x }) => sum + x, 0) / van.length,
    y: van.reduce((sum, { y }) => sum + y, 0) / van.length,
  };
}
