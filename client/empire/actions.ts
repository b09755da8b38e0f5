import { askEmpire, lookAtSiege, orderEmpire, screen } from "../connection";
import type { empire, game } from "../generated/protocol";
import { say } from "../text";
import { toast } from "../widgets";
import { cityAt, unitsAt } from "./places";
import { type Tile, tilePoint } from "./scene";
import { type Seat, selectedUnit, type Table } from "./seat";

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
  const after = selectedUnit({ ...table, ...now });
  if (founded) {
    seat.openCity(founded);
  } else if (after?.own?.needs_orders) {
    seat.camera.reveal(tilePoint(after.at));
  } else if (seat.unit.peek() === before?.id) {
    seat.selectNext(now.snapshot);
  }
  const siege = now.sieges.at(-1)?.siege;
  if (siege !== undefined && siege !== table.sieges.at(-1)?.siege) {
    await lookAtSiege(siege);
  }
}

/** Sends the selected units to a tile. To start a war or a siege the player must confirm. */
export async function sendTo(table: Table, target: Tile): Promise<void> {
  const units = partyOf(table);
  table.seat.aiming.value = false;
  if (units.length === 0) {
    return;
  }
  const { answer, refusal } = await askEmpire({ type: "plan_query", units, to: target });
  if (refusal) {
    toast(say(refusal), "bad");
  } else if (answer.type === "plan" && (answer.needs_war !== null || answer.odds?.siege)) {
    table.seat.venture.value = answer;
  } else if (answer.type === "plan") {
    await command(table, answer.command);
  }
}

export async function undertake(table: Table, plan: empire.Plan): Promise<void> {
  const enemy = plan.needs_war;
  if (enemy === null || (await orderEmpire({ type: "declare_war", enemy }))) {
    await command(table, plan.command);
  }
}

export async function endTurn(seat: Seat, snapshot: empire.Snapshot): Promise<void> {
  if (await orderEmpire({ type: "end_turn" })) {
    seat.eventsRead.value = snapshot.events.at(-1)?.number ?? -1;
  }
}
