import { signal } from "@preact/signals";
import type { game, siege } from "../generated/protocol";
import { type Block, Camera, middleOf, ZOOM_STEPS } from "../map";
import { between } from "../map/geometry";
import { focusOf } from "./battle/follow";
import type { Page, Tool } from "./design/tools";
import type { Colours } from "./scene/board";
import { Search } from "./search/search";

/** A building zone wider than this, in cells, is first seen from furthest away. */
const SMALL_ZONE = 31;
const ZOOMS = { wide: 0.25, plan: 0.375, battle: 0.5 } as const;

/** What the player has in hand and in view. None of it is part of the game. */
export class Table {
  readonly camera: Camera;
  readonly search = new Search();
  readonly page = signal<Page>("castle");
  readonly tool = signal<Tool | undefined>(undefined);
  readonly shape = signal<siege.Shape>("line");
  /** How far each side's brush reaches from its stroke. */
  readonly radius = { attack: signal(1), defence: signal(0) } as const;
  readonly delay = signal(0);
  readonly sally = signal(0);
  /** Holds the engines that the next target is for. With none, it is for them all. */
  readonly battery = signal<Block | undefined>(undefined);

  readonly showField = signal(false);
  readonly following = signal(false);
  /** Keeps the battle on show while its timeline is drawn back to the start. */
  readonly watching = signal(false);
  readonly briefed = signal(false);
  readonly dialog = signal<"text" | siege.Side | undefined>(undefined);
  private readonly planZoom: number;

  constructor({ snapshot }: game.SiegeScreen) {
    const isTown = snapshot.scenario === "";
    this.planZoom = isTown || snapshot.zone.width <= SMALL_ZONE ? ZOOMS.plan : ZOOMS.wide;
    this.camera = new Camera(middleOf(snapshot.keep), this.planZoom);
  }

  take(tool: Tool | undefined): void {
    this.tool.value = tool;
    this.battery.value = undefined;
  }

  turnTo(page: Page): void {
    this.page.value = page;
    this.shape.value = "line";
    this.take(undefined);
  }

  lookAtPlan(snapshot: siege.Snapshot): void {
    this.following.value = false;
    if (!snapshot.defence) {
      this.page.value = "army";
    }
    this.zoomTo(this.planZoom);
    this.camera.jumpTo(middleOf(snapshot.keep));
    if (this.page.peek() === "army") {
      this.showArmy(snapshot);
    }
  }

  /** Brings the foremost attackers into view, or else the camp where they must start. */
  showArmy(snapshot: siege.Snapshot): void {
    const { troops, keep, camp, width, height } = snapshot;
    if (troops.some(({ side }) => side === "attack")) {
      this.camera.reveal(focusOf(snapshot));
    } else if (camp.width < width || camp.height < height) {
      this.camera.glideTo(between(middleOf(keep), middleOf(camp), 0.5));
    }
  }

  lookAtBattle(): void {
    this.take(undefined);
    this.search.cancel();
    this.zoomTo(Math.max(ZOOMS.battle, this.camera.view.peek().zoom));
    this.following.value = true;
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  private zoomTo(zoom: number): void {
    const now = this.camera.view.peek().zoom;
    this.camera.zoomBy(ZOOM_STEPS.indexOf(zoom) - ZOOM_STEPS.indexOf(now));
  }
}

export interface AtTable {
  readonly rules: siege.Rules;
  /** A town's buildings are drawn by the city's rules. */
  readonly allRules: game.Rules;
  readonly screen: game.SiegeScreen;
  readonly snapshot: siege.Snapshot;
  readonly colours: Colours;
  readonly table: Table;
}

export function talliesOf(snapshot: siege.Snapshot, side: siege.Side): readonly siege.Tally[] {
  return side === "attack" ? snapshot.attackers : snapshot.defenders;
}

export function headcount(tallies: readonly siege.Tally[], figure: "alive" | "count"): number {
  return tallies.reduce((sum, tally) => sum + tally[figure], 0);
}
