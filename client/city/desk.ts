import { signal } from "@preact/signals";
import { lookAtWorld } from "../connection";
import type { city, game, server } from "../generated/protocol";
import { Camera, type Cell, centreOf, passThrough } from "../map";
import type { Page } from "./advisers/pages";
import type { Tool } from "./build/tools";
import { heartOf } from "./scene/tiles";

const FIRST_ZOOM = 0.5;

/** What the right-hand panel tells of. */
export type Subject = Extract<city.Query, { type: "inspect_query" | "walker_query" }>;

type DialogName = "advisers" | "chronicle" | "briefing" | "shelf" | "draft";

export type Lens = city.OverlayQuery;

/** What the player has in hand and in view. None of it is part of the game. */
export class Desk {
  readonly camera: Camera;
  readonly tool = signal<Tool | undefined>(undefined);
  /** The quarter turns given to what is in hand. */
  readonly turns = signal(0);
  readonly lens = signal<Lens | undefined>(undefined);
  readonly flat = signal(false);
  readonly hovered = signal<Cell | undefined>(undefined);
  readonly subject = signal<Subject | undefined>(undefined);
  readonly dialog = signal<DialogName | undefined>(undefined);
  readonly endingSeen = signal(false);
  readonly page = signal<Page>("labour");
  /** The focus of the governor whom the player took over from. */
  lastFocus: number | undefined;
  /** What the blueprint's dialog opens with. */
  drafted: server.SavedBlueprint = { name: "", text: "" };

  constructor(snapshot: city.Snapshot) {
    this.camera = new Camera(heartOf(snapshot), FIRST_ZOOM);
  }

  take(tool: Tool | undefined): void {
    this.tool.value = tool;
    if (tool !== undefined) {
      this.subject.value = undefined;
      this.dialog.value = undefined;
    }
  }

  inspect({ x, y }: Cell): void {
    this.subject.value = { type: "inspect_query", at: { x, y } };
  }

  follow(serial: number): void {
    this.subject.value = { type: "walker_query", serial };
  }

  visit(cell: Cell): void {
    this.dialog.value = undefined;
    this.tool.value = undefined;
    this.camera.glideTo(centreOf(cell));
    this.inspect(cell);
  }

  open(dialog: DialogName): void {
    this.dialog.value = dialog;
  }

  draft(blueprint: server.SavedBlueprint): void {
    this.drafted = blueprint;
    this.take(undefined);
    this.open("draft");
  }

  consult(page = this.page.peek()): void {
    this.page.value = page;
    this.open("advisers");
  }

  readonly closeDialog = (): void => {
    this.dialog.value = undefined;
  };

  readonly closePanel = (): void => {
    this.subject.value = undefined;
  };
}

const desks = new WeakMap<game.Rules, Map<number | undefined, Desk>>();

/** Each town of a game keeps its desk, so that a player comes back to it as it was left. */
export function deskFor(rules: game.Rules, { town, snapshot }: game.StreetsScreen): Desk {
  const towns = desks.get(rules) ?? new Map<number | undefined, Desk>();
  const desk = towns.get(town?.city) ?? new Desk(snapshot);
  desks.set(rules, towns.set(town?.city, desk));
  desk.closeDialog();
  desk.take(undefined);
  desk.hovered.value = undefined;
  return desk;
}

export function leaveTown(): Promise<boolean> {
  return passThrough("out", lookAtWorld);
}

export interface AtDesk {
  readonly rules: city.Rules;
  /** Those of the other scales too. */
  readonly allRules: game.Rules;
  readonly screen: game.StreetsScreen;
  readonly snapshot: city.Snapshot;
  readonly threats: readonly city.Threat[];
  readonly desk: Desk;
}
