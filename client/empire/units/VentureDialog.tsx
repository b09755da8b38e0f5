import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Confirm } from "../../widgets";
import { undertake } from "../actions";
import { WarWarning } from "../diplomacy/WarWarning";
import type { AtTable } from "../seat";
import { OddsTable } from "./OddsTable";

/** The last word before a war or a siege. */
export function VentureDialog({ table, plan }: AtTable & { plan: empire.Plan }): JSX.Element {
  const { needs_war: enemy, odds, command } = plan;
  const army = "units" in command ? command.units.length : 1;

  function close(): void {
    table.seat.venture.value = undefined;
  }

  return (
    <Confirm
      title={t(enemy === null ? "assault-title" : "war-title")}
      verb={t(enemy === null ? "assault-begin" : "war-declare-and-attack")}
      onConfirm={() => undertake(table, plan)}
      onClose={close}
    >
      {enemy !== null && <WarWarning world={table} enemy={enemy} />}
      {odds?.siege && <p>{t("assault-warning", { army })}</p>}
      {odds && <OddsTable world={table} odds={odds} />}
    </Confirm>
  );
}
