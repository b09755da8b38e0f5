import { type Signal, signal } from "@preact/signals";
import type { siege } from "../../generated/protocol";
import { type Cell, centreOf, middleOf, type Painter, type Placed } from "../../map";
import { CELL_HEIGHT, UNIT_HEIGHT } from "../../map/geometry";
import { type Colours, keyOf } from "./board";
import { Devices } from "./devices";
import { dust, Effects, missile, type Raised, splash } from "./effects";
import { Harms } from "./harms";
import { Troops } from "./troops";
import { drawStrength, formOf, isRampart, isTrap, plotsOf, topOf } from "./works";

/** Across more cycles than this, the picture cuts to the new state. */
const LONGEST_ANIMATED = 30;
const CYCLES_IN_FLIGHT = 2;
const SHORTEST_FLIGHT_MS = 180;
const COLLAPSE_MS = 1600;
const CHIPS_MS = 500;
const SPLASH_MS = 900;
const CHEST_HEIGHT = 0.3;
/** How many cells behind it a tower's top is seen. */
const TALLEST_IN_STEPS = 2;

/**
 * Plays the snapshots of a siege as moving pictures. The engine's blows land at once, so what they
 * do is shown a moment late, when the missile arrives.
 */
export class Battle {
  /** The works as they are to be drawn. */
  readonly works: Signal<readonly siege.WorkView[]>;
  private cast: Cast;
  private updates = 0;
  private shownUpdate = 0;

  constructor(
    private readonly rules: siege.Rules,
    private readonly colours: Colours,
    private last: siege.Snapshot,
  ) {
    this.works = signal(last.works);
    this.cast = this.castOf(last);
    this.showWorks(last, ++this.updates);
  }

  update(snapshot: siege.Snapshot, cycleMs: number): void {
    const { last } = this;
    const cycles = snapshot.cycle - last.cycle;
    // The first cycle may bring more men, since a town's garrison takes its posts only then.
    const recast = snapshot.troops.length !== last.troops.length;
    const edited =
      cycles === 0 && (snapshot.troops !== last.troops || snapshot.works !== last.works);
    if (edited || recast || cycles < 0 || cycles > LONGEST_ANIMATED) {
      this.cast = this.castOf(snapshot);
      this.showWorks(snapshot, ++this.updates);
    } else if (cycles > 0) {
      this.play(snapshot, cycleMs);
    }
    this.last = snapshot;
  }

  figures(now: number): Placed[] {
    return [...this.cast.devices.at(now), ...this.cast.troops.at(now)];
  }

  moving(now: number): boolean {
    return this.cast.troops.moving(now) || this.cast.effects.moving(now);
  }

  /** How high the work on a cell stands, or 0 where none does. */
  heightAt(cell: Cell): number {
    const work = this.workAt(cell);
    return work ? topOf(this.rules, work) : 0;
  }

  /** The cell of the wall, gate or tower whose top is seen over a cell, or else that cell. */
  seenOver(cell: Cell): Cell {
    for (let steps = TALLEST_IN_STEPS; steps > 0; steps--) {
      const nearer = { x: cell.x + steps, y: cell.y + steps };
      const work = this.workAt(nearer);
      const rise = Math.round((this.heightAt(nearer) * UNIT_HEIGHT) / CELL_HEIGHT);
      if (work && isRampart(formOf(this.rules, work)) && rise === steps) {
        return nearer;
      }
    }
    return cell;
  }

  drawOver(painter: Painter): void {
    const { effects, harms, troops } = this.cast;
    effects.draw(painter);
    for (const [id, work] of this.works.peek().entries()) {
      if (harms.isFresh(id)) {
        drawStrength(painter, this.rules, work);
      }
    }
    troops.drawWounds(painter);
  }

  private workAt(cell: Cell): siege.WorkView | undefined {
    const work = this.works.peek()[this.cast.plots.get(keyOf(cell)) ?? -1];
    return work && work.blows_left > 0 ? work : undefined;
  }

  private castOf(snapshot: siege.Snapshot): Cast {
    return {
      troops: new Troops(this.rules, this.colours, snapshot),
      devices: new Devices(this.rules, middleOf(snapshot.keep), this.colours.defence),
      effects: new Effects(),
      harms: new Harms(),
      plots: plotsOf(this.rules, snapshot.works),
    };
  }

  private play(snapshot: siege.Snapshot, cycleMs: number): void {
    const now = performance.now();
    const delay = CYCLES_IN_FLIGHT * cycleMs;
    const update = ++this.updates;
    const events = snapshot.events.filter(({ cycle }) => cycle > this.last.cycle);
    const manned = new Set(snapshot.troops.map(({ at }) => keyOf(at)));
    setTimeout(() => this.showWorks(snapshot, update), delay);
    this.cast.troops.update(snapshot, events, { cycleMs, now, impact: now + delay });
    this.cast.effects.prune(now);
    for (const event of events) {
      const start = now + (event.cycle - this.last.cycle - 1) * cycleMs;
      this.cast.devices.note(event, start);
      this.enact(event, manned.has(keyOf(event.to)), start, Math.max(delay, SHORTEST_FLIGHT_MS));
    }
    this.raiseDust(snapshot, now + delay);
  }

  private showWorks({ works, cycle }: siege.Snapshot, update: number): void {
    if (update > this.shownUpdate) {
      this.shownUpdate = update;
      this.cast.harms.update(
        works.map(({ blows_left }) => blows_left),
        cycle,
      );
      this.works.value = works;
      this.cast.devices.show(works, (cell) => this.workAt(cell));
    }
  }

  private enact(event: siege.Event, atTroop: boolean, start: number, flight: number): void {
    const { effect, from, to, cycle } = event;
    const { effects } = this.cast;
    const top = this.heightAt(to);
    const mark: Raised = { ...centreOf(to), lift: atTroop ? top + CHEST_HEIGHT : top / 2 };
    if (effect === "oil") {
      effects.add(splash(centreOf(to)), start + flight / 2, SPLASH_MS);
    } else if (effect === "pit") {
      effects.add(dust({ ...mark, lift: 0 }, 0.5, cycle), start + flight, COLLAPSE_MS / 2);
    } else {
      const bow = { ...centreOf(from), lift: this.heightAt(from) + CHEST_HEIGHT };
      effects.add(missile(effect, bow, mark), start, flight);
    }
    if (effect === "stone") {
      effects.add(dust(mark, 0.6, cycle), start + flight, COLLAPSE_MS / 2);
    }
  }

  private raiseDust({ works, cycle }: siege.Snapshot, impact: number): void {
    for (const [id, work] of works.entries()) {
      if (work.blows_left === this.last.works[id]?.blows_left || isTrap(formOf(this.rules, work))) {
        continue;
      }
      const centre = { ...middleOf(work.footprint), lift: 0.2 };
      if (work.blows_left === 0) {
        const cloud = dust(centre, work.footprint.width + 0.3, id);
        this.cast.effects.add(cloud, impact - 80, COLLAPSE_MS);
      } else {
        this.cast.effects.add(dust(centre, 0.3, cycle + id), impact, CHIPS_MS);
      }
    }
  }
}

/** All that is made afresh when the picture cuts. */
interface Cast {
  readonly troops: Troops;
  readonly devices: Devices;
  readonly effects: Effects;
  readonly harms: Harms;
  readonly plots: ReadonlyMap<number, number>;
}
