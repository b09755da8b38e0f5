import { type Signal, signal } from "@preact/signals";
import type { siege } from "../../generated/protocol";
import { centreOf, type Painter, type Placed, sameCell } from "../../map";
import { type Colours, covers, middleOf } from "./board";
import { dust, Effects, missile, type Raised } from "./effects";
import { Harms } from "./harms";
import { footingOf, Troops } from "./troops";
import { drawStrength, topOf } from "./works";

/** Across more cycles than this, the picture cuts to the new state. */
const LONGEST_ANIMATED = 20;
const CYCLES_IN_FLIGHT = 2;
const SHORTEST_FLIGHT_MS = 180;
const COLLAPSE_MS = 1600;
const CHIPS_MS = 500;
const CHEST_HEIGHT = 0.3;

/**
 * Plays the snapshots of a siege as moving pictures. The engine's blows land at once, so what they
 * do is shown a moment late, when the missile arrives.
 */
export class Battle {
  /** The works as they are to be drawn. */
  readonly works: Signal<readonly siege.WorkView[]>;
  private troops: Troops;
  private effects = new Effects();
  private harms = new Harms();
  private updates = 0;
  private shownUpdate = 0;

  constructor(
    private readonly rules: siege.Rules,
    private readonly colours: Colours,
    private last: siege.Snapshot,
  ) {
    this.works = signal(last.works);
    this.troops = this.cutTo(last);
  }

  update(snapshot: siege.Snapshot, cycleMs: number): void {
    const cycles = snapshot.cycle - this.last.cycle;
    if (cycles < 0 || cycles > LONGEST_ANIMATED) {
      this.troops = this.cutTo(snapshot);
    } else if (cycles > 0) {
      this.play(snapshot, cycleMs);
    }
    this.last = snapshot;
  }

  figures(now: number): Placed[] {
    return this.troops.at(now);
  }

  moving(now: number): boolean {
    return this.troops.moving(now) || this.effects.moving(now);
  }

  drawOver(painter: Painter): void {
    this.effects.draw(painter);
    for (const [id, work] of this.works.peek().entries()) {
      if (this.harms.isFresh(id)) {
        drawStrength(painter, this.rules, work);
      }
    }
    this.troops.drawWounds(painter);
  }

  private cutTo(snapshot: siege.Snapshot): Troops {
    this.effects = new Effects();
    this.harms = new Harms();
    this.showWorks(snapshot, ++this.updates);
    const troops = new Troops(this.rules, this.colours);
    troops.update(snapshot, 0, performance.now(), 0);
    return troops;
  }

  private play(snapshot: siege.Snapshot, cycleMs: number): void {
    const now = performance.now();
    const delay = CYCLES_IN_FLIGHT * cycleMs;
    const update = ++this.updates;
    setTimeout(() => this.showWorks(snapshot, update), delay);
    this.troops.update(snapshot, cycleMs, now, now + delay);
    this.effects.prune(now);
    this.loose(snapshot, now, Math.max(delay, SHORTEST_FLIGHT_MS));
    this.raiseDust(snapshot, now + delay);
  }

  private showWorks({ works, cycle }: siege.Snapshot, update: number): void {
    if (update > this.shownUpdate) {
      this.shownUpdate = update;
      this.harms.update(
        works.map(({ blows_left }) => blows_left),
        cycle,
      );
      this.works.value = works;
    }
  }

  private loose(snapshot: siege.Snapshot, now: number, flight: number): void {
    for (const troop of snapshot.troops.filter(({ deed }) => deed === "shot")) {
      const from = footingOf(this.rules, snapshot, troop);
      const to = this.markAt(snapshot, troop.aim);
      const kind = this.rules.troops[troop.kind]?.engine ? "stone" : "arrow";
      this.effects.add(missile(kind, { ...from, lift: from.lift + CHEST_HEIGHT }, to), now, flight);
      if (kind === "stone") {
        this.effects.add(dust(to, 0.6, snapshot.cycle), now + flight, COLLAPSE_MS / 2);
      }
    }
  }

  /** The troop on a cell, or else the face of the work there. */
  private markAt(snapshot: siege.Snapshot, cell: siege.TroopView["aim"]): Raised {
    const work = this.last.works.find(
      ({ footprint, blows_left }) => blows_left > 0 && covers(footprint, cell),
    );
    const top = work ? topOf(this.rules, work) : 0;
    const manned = snapshot.troops.some(({ at }) => sameCell(at, cell));
    return { ...centreOf(cell), lift: manned ? top + CHEST_HEIGHT : top / 2 };
  }

  private raiseDust({ works, cycle }: siege.Snapshot, impact: number): void {
    for (const [id, work] of works.entries()) {
      if (work.blows_left === this.last.works[id]?.blows_left) {
        continue;
      }
      const centre = { ...middleOf(work.footprint), lift: 0.2 };
      if (work.blows_left === 0) {
        this.effects.add(dust(centre, work.footprint.width + 0.3, id), impact - 80, COLLAPSE_MS);
      } else {
        this.effects.add(dust(centre, 0.3, cycle + id), impact, CHIPS_MS);
      }
    }
  }
}
