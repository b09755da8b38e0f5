import { effect } from "@preact/signals";
import { askEmpire, lookAtSiege, orderEmpire, screen, showRefusal, undo } from "../connection";
import type { empire, game } from "../generated/protocol";
import { prefersStillness } from "../map/motion";
import { cityAt, unitsAt, unitsAwaitingOrders } from "./places";
import type { Tile } from "./scene";
import { type Seat, selectedUnit, type Table } from "./seat";

/** After these the camera stays a moment, so that the player sees what came of them. */
const WORTH_WATCHING: readonly empire.Command["type"][] = ["move", "attack", "bombard"];
const WATCH_MS = 400;

/** The world as it is now, which after an order is newer than any component's. */
function worldNow(): game.WorldScreen | undefined {
  const shown = screen.peek();
  return shown?.type === "world_screen" ? shown : undefined;
}

/** The selected unit, with its stack if that goes too. */
export function partyOf(table: Table): number[] {
  const unit = selectedUnit(table);
  if (!unit) {
    return [];
  }
  return table.seat.stacked.value
    ? unitsAt(table.snapshot, unit.at).map(({ id }) => id)
    : [unit.id];
}

/** Gives the selected unit an order, and turns to whatever needs the player next. */
export async function command(table: Table, order: empire.Command): Promise<void> {
  const { seat } = table;
  const before = selectedUnit(table);
  const now = (await orderEmpire(order)) && worldNow();
  if (!now) {
    return;
  }
  const founded = order.type === "found_city" && before && cityAt(now.snapshot, before.at);
  const siege = now.sieges.at(-1)?.siege;
  if (founded) {
    seat.openCity(founded);
    return;
  }
  if (siege !== undefined && siege !== table.sieges.at(-1)?.siege) {
    seat.selectNext(now.snapshot);
    await lookAtSiege(siege);
    return;
  }
  if (WORTH_WATCHING.includes(order.type) && !prefersStillness()) {
    await new Promise((resolve) => setTimeout(resolve, WATCH_MS));
    await replayEnded(seat);
  }
  moveOn(seat, before?.id);
}

function replayEnded({ watching }: Seat): Promise<void> {
  return new Promise((resolve) => {
    effect(function (this: { dispose(): void }) {
      if (!watching.value) {
        this.dispose();
        resolve();
      }
    });
  });
}

/** Follows a unit that can still act, or else takes up the next; unless the player already has. */
function moveOn(seat: Seat, ordered: number | undefined): void {
  const snapshot = worldNow()?.snapshot;
  if (!snapshot || seat.unit.peek() !== ordered) {
    return;
  }
  const unit = unitsAwaitingOrders(snapshot).find(({ id }) => id === ordered);
  if (unit) {
    seat.reveal(unit.at);
  } else {
    seat.selectNext(snapshot);
  }
}

/** The attack on walls that a plan would make at once. */
export function siegeIn({ command: order, odds }: empire.Plan): empire.Attack | undefined {
  return odds?.siege && order.type === "attack"
    ? { units: order.units, target: order.target }
    : undefined;
}

/** Sends the selected units to a tile. To start a war or a siege the player must confirm. */
export async function sendTo(table: Table, target: Tile): Promise<void> {
  const units = partyOf(table);
  table.seat.aim.value = undefined;
  if (units.length === 0) {
    return;
  }
  const { answer, refusal } = await askEmpire({ type: "plan_query", units, to: target });
  if (refusal) {
    showRefusal(refusal);
  } else if (answer.type === "plan" && (answer.needs_war !== null || siegeIn(answer))) {
    table.seat.venture.value = answer;
  } else if (answer.type === "plan") {
    await command(table, answer.command);
  }
}

/** Does to a tile whatever the player has taken aim for. */
export async function followAim(table: Table, at: Tile): Promise<void> {
  const { aim, unit, city } = table.seat;
  const purpose = aim.peek();
  aim.value = undefined;
  if (purpose === "rally" && city.value !== undefined) {
    await orderEmpire({ type: "set_rally", city: city.value, at });
  } else if (purpose === "road_to" && unit.value !== undefined) {
    await command(table, { type: "road_to", unit: unit.value, to: at });
  } else {
    await sendTo(table, at);
  }
}

/** Undoes the last order, and takes up again the unit that it was given to. */
export async function takeBack({ snapshot: before, seat }: Table): Promise<void> {
  const now = (await undo()) && worldNow()?.snapshot;
  if (!now) {
    return;
  }
  const unchanged = new Set(before.units.map((unit) => JSON.stringify(unit)));
  const restored = unitsAwaitingOrders(now).find((unit) => !unchanged.has(JSON.stringify(unit)));
  if (restored) {
    seat.select(restored);
    seat.reveal(restored.at);
  }
}

/** Whether the plan may go ahead. */
export async function declareAnyWar({ needs_war: enemy }: empire.Plan): Promise<boolean> {
  return enemy === null || (await orderEmpire({ type: "declare_war", enemy }));
}

export async function undertake(table: Table, plan: empire.Plan): Promise<void> {
  if (await declareAnyWar(plan)) {
    await command(table, plan.command);
  }
}

export async function endTurn(seat: Seat, snapshot: empire.Snapshot): Promise<boolean> {
  const ended = await orderEmpire({ type: "end_turn" });
  if (ended) {
    seat.readEvents(snapshot);
  }
  return ended;
}
