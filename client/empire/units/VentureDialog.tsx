import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Confirm } from "../../widgets";
import { siegeIn, undertake } from "../actions";
import { WarWarning } from "../diplomacy/WarWarning";
import type { AtTable } from "../seat";
import { AssaultDialog } from "./AssaultDialog";
import { OddsTable } from "./OddsTable";

/** The last word before a war or a siege. */
export function VentureDialog({ table, plan }: AtTable & { plan: empire.Plan }): JSX.Element {
  const { needs_war: enemy, odds } = plan;
  const attack = siegeIn(plan);

  function close(): void {
    table.seat.venture.value = undefined;
  }

  if (attack) {
    return <AssaultDialog table={table} plan={plan} attack={attack} onClose={close} />;
  }
  return (
    <Confirm
      title={t("war-title")}
      verb={t("war-declare-and-attack")}
      onConfirm={() => undertake(table, plan)}
      onClose={close}
    >
      {enemy !== null && <WarWarning world={table} enemy={enemy} />}
      {odds && <OddsTable world={table} odds={odds} />}
    </Confirm>
  );
}
