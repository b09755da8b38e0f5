import type { siege } from "../../generated/protocol";
import {
  centreOf,
  covers,
  type Destination,
  facingOf,
  Movers,
  middleOf,
  type Painter,
  type Placed,
  type Point,
  sameCell,
} from "../../map";
import { type Colours, keyOf } from "./board";
import type { Raised } from "./effects";
import { Harms } from "./harms";
import { topOf } from "./works";

/** A troop's sprite has these frames for each facing: four of marching, then two of a blow. */
const FRAMES_A_FACING = 6;
const MARCHING_FRAMES = 4;
const WINDING_UP = 4;
const STRIKING = 5;
const BLOW_MS = 360;
const FALL_MS = 420;
/** Those who strike together are put a little out of step. */
const STAGGERS = 4;
const STAGGER_MS = 30;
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

interface Timing {
  /** How long one cycle takes. */
  readonly cycleMs: number;
  readonly now: number;
  /** When its blows are seen to land. */
  readonly impact: number;
}

/** The figures of both armies, moving between one snapshot and the next. */
export class Troops {
  private readonly movers = new Movers<Soldier>();
  private readonly blowsBegun = new Map<number, number>();
  private readonly fallsAt = new Map<number, number>();
  private readonly harms = new Harms();
  private drawn: readonly Soldier[] = [];
  private restsAt = 0;

  constructor(
    private readonly rules: siege.Rules,
    private readonly colours: Colours,
    first: siege.Snapshot,
  ) {
    this.update(first, [], { cycleMs: 0, now: performance.now(), impact: -Infinity });
  }

  /** `events` are those since the last snapshot. */
  update(snapshot: siege.Snapshot, events: readonly siege.Event[], timing: Timing): void {
    const keep = middleOf(snapshot.keep);
    const shotFrom = new Set(events.map(({ from }) => keyOf(from)));
    const soldiers = snapshot.troops.map((troop, id): Soldier => {
      const kind = this.rules.troops[troop.kind];
      const shot = troop.range > 1 && shotFrom.has(keyOf(troop.at));
      this.noteDeed(id, troop, shot ? "shot" : troop.deed, timing);
      return {
        id,
        ...this.footingOf(snapshot, troop),
        key: kind?.key ?? "",
        colour: this.colours[troop.side],
        health: troop.health / troop.full_health,
        facing: sameCell(troop.at, troop.aim)
          ? facingAtRest(troop.side, centreOf(troop.at), keep)
          : facingOf(troop.at, troop.aim),
        duration: Math.max(SHORTEST_GLIDE_MS, timing.cycleMs * (kind?.pace ?? 1)),
      };
    });
    this.movers.update(soldiers, timing.cycleMs, timing.now);
    this.harms.update(
      snapshot.troops.map(({ health }) => health),
      snapshot.cycle,
    );
  }

  at(now: number): Placed[] {
    const soldiers = this.movers.at(now);
    this.drawn = soldiers;
    return soldiers.map(({ id, x, y, lift, key, colour, nearer, facing, stride }) => {
      const fall = (now - (this.fallsAt.get(id) ?? Infinity)) / FALL_MS;
      if (fall >= 1) {
        return { name: `fallen/${key}`, frame: id, x, y, lift, colour, nearer: nearer + LYING };
      }
      if (fall >= 0) {
        return { name: `falling/${key}`, facing, stride: fall, x, y, lift, colour, nearer };
      }
      const frame = facing * FRAMES_A_FACING + this.poseOf(id, stride, now);
      return { name: `troop/${key}`, frame, x, y, lift, colour, nearer };
    });
  }

  moving(now: number): boolean {
    return this.movers.moving(now) || now < this.restsAt;
  }

  drawWounds(painter: Painter): void {
    for (const soldier of this.drawn) {
      if (this.harms.isFresh(soldier.id) && soldier.nearer !== INDOORS) {
        painter.bar(soldier, soldier.health, { lift: soldier.lift + 0.7, width: 18 });
      }
    }
  }

  private footingOf(
    { works, keep }: siege.Snapshot,
    { at, stands_on }: siege.TroopView,
  ): Raised & { readonly nearer: number } {
    const platform = works[stands_on ?? -1];
    if (platform) {
      const nearer = platform.footprint.width + 0.1;
      return { ...centreOf(at), lift: topOf(this.rules, platform), nearer };
    }
    return { ...centreOf(at), lift: 0, nearer: covers(keep, at) ? INDOORS : 0 };
  }

  private noteDeed(id: number, troop: siege.TroopView, deed: siege.Deed, timing: Timing): void {
    const { now, impact } = timing;
    if (troop.fell !== null && !this.fallsAt.has(id)) {
      this.fallsAt.set(id, impact);
      this.restsAt = Math.max(this.restsAt, impact + FALL_MS);
    }
    const swinging = now < (this.blowsBegun.get(id) ?? -Infinity) + BLOW_MS;
    if ((deed === "struck" || deed === "shot") && !swinging) {
      const begun = now - (id % STAGGERS) * STAGGER_MS;
      this.blowsBegun.set(id, deed === "shot" ? now - BLOW_MS / 3 : begun);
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

/** Attackers look toward the keep, and defenders away from it. */
export function facingAtRest(side: siege.Side, place: Point, keep: Point): number {
  return side === "attack" ? facingOf(place, keep) : facingOf(keep, place);
}
