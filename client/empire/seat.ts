import { batch, signal } from "@preact/signals";
import type { empire, game } from "../generated/protocol";
import { Camera, ZOOM_STEPS } from "../map";
import { ownCities, unitsAwaitingOrders } from "./places";
import { type Tile, tilePoint, type World } from "./scene";

const CLOSE_ZOOM = 1;

export type Aim = "go" | "road_to" | "rally";

export type Report =
  | "government"
  | "cities"
  | "victories"
  | "offer"
  | "ballot"
  | "research"
  | "history"
  | "rates"
  | "rivals"
  | "log";

/** What one player is looking at and has in hand. It is no part of the game. */
export class Seat {
  readonly camera: Camera;
  readonly unit = signal<number | undefined>(undefined);
  /** Whether the selected unit's whole stack moves with it. */
  readonly stacked = signal(false);
  /** What the next left click on the map is for, if not to select. */
  readonly aim = signal<Aim | undefined>(undefined);
  readonly city = signal<number | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  /** An attack that waits for the player to confirm it. */
  readonly venture = signal<empire.Plan | undefined>(undefined);
  /** The turn whose start the player has been shown. */
  readonly turnBegun = signal<number | undefined>(undefined);
  /** Events up to this number are no longer news. */
  readonly eventsRead = signal(-1);
  /** Whether a replay is being shown. The player's turn begins after that of the rivals' moves. */
  readonly watching = signal(false);
  /** The last turn before which the rivals' moves were shown. */
  turnReplayed: number;
  /** How many of this turn's sightings have been shown. */
  sightingsShown: number;
  /** Whether the map shows why each tile is whose. */
  readonly cultureShown = signal(false);
  /** The turn on which the last vote that the player has answered was called. */
  readonly votedOn = signal<number | undefined>(undefined);
  readonly endingSeen = signal(false);
  private stepsZoomedIn = 0;

  constructor(snapshot: empire.Snapshot) {
    const home = ownCities(snapshot)[0] ?? snapshot.units.find(({ own }) => own);
    this.camera = new Camera(home && tilePoint(home.at), CLOSE_ZOOM);
    this.turnReplayed = snapshot.turn;
    this.sightingsShown = snapshot.sightings.length;
    this.eventsRead.value =
      snapshot.events.findLast(({ turn }) => turn < snapshot.turn)?.number ?? -1;
  }

  select(unit: empire.UnitMarker | undefined): void {
    batch(() => {
      this.unit.value = unit?.id;
      this.stacked.value = false;
      this.aim.value = undefined;
      if (unit) {
        this.leaveCity();
      }
    });
  }

  /** Goes round the units that need orders. */
  selectNext(snapshot: empire.Snapshot): void {
    const waiting = unitsAwaitingOrders(snapshot);
    const next = waiting.find(({ id }) => id > (this.unit.peek() ?? -1)) ?? waiting[0];
    this.select(next);
    if (next) {
      this.reveal(next.at);
    }
  }

  /** Brings a tile into view, clear of the unit's panel below it. */
  reveal({ x, y }: Tile): void {
    this.camera.reveal(tilePoint({ x, y: y + 2 }));
  }

  openCity(city: empire.CityMarker): void {
    this.select(undefined);
    this.city.value = city.id;
    // Any further out, the yields of its tiles would overlap.
    const steps = ZOOM_STEPS.indexOf(CLOSE_ZOOM) - ZOOM_STEPS.indexOf(this.camera.view.peek().zoom);
    if (steps > 0) {
      this.camera.zoomBy(steps);
      this.stepsZoomedIn += steps;
    }
    this.camera.glideTo(tilePoint(city.at));
  }

  closeCity(snapshot: empire.Snapshot): void {
    this.leaveCity();
    this.selectNext(snapshot);
  }

  readEvents({ events }: empire.Snapshot): void {
    this.eventsRead.value = events.at(-1)?.number ?? -1;
  }

  toggleAim(aim: Aim): void {
    this.aim.value = this.aim.peek() === aim ? undefined : aim;
  }

  show(report: Report | undefined): void {
    this.report.value = report;
  }

  private leaveCity(): void {
    this.aim.value = undefined;
    this.city.value = undefined;
    if (this.stepsZoomedIn > 0) {
      this.camera.zoomBy(-this.stepsZoomedIn);
      this.stepsZoomedIn = 0;
    }
  }
}

/** The seats of one game. They outlast a visit to the streets, and another human's turn. */
export class Seats {
  private readonly byPlayer = new Map<number, Seat>();
  /** Who is at the screen, where several take turns at it. */
  readonly present = signal<number | undefined>(undefined);

  of(snapshot: empire.Snapshot): Seat {
    const seat = this.byPlayer.get(snapshot.player) ?? new Seat(snapshot);
    this.byPlayer.set(snapshot.player, seat);
    return seat;
  }
}

/** What every part of the empire's screen is given. */
export interface Table extends World, game.WorldScreen {
  /** Those of the other scales too. */
  readonly allRules: game.Rules;
  readonly seat: Seat;
}

export interface AtTable {
  readonly table: Table;
}

export function selectedUnit({ snapshot, seat }: Table): empire.UnitMarker | undefined {
  return snapshot.units.find(({ id, own }) => own && id === seat.unit.value);
}

export function openCity({ snapshot, seat }: Table): empire.CityMarker | undefined {
  return ownCities(snapshot).find(({ id }) => id === seat.city.value);
}

/** Only a campaign's cities have streets. */
export function townOf({ towns }: Table, city: number | undefined): game.TownCard | undefined {
  return towns.find((town) => town.city === city);
}
