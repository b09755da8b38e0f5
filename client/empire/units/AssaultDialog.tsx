import type { JSX } from "preact";
import { lookAtAssault } from "../../connection";
import type { empire } from "../../generated/protocol";
import { Estimate } from "../../siege";
import { t } from "../../text";
import { Button, Dialog } from "../../widgets";
import { declareAnyWar, undertake } from "../actions";
import { WarWarning } from "../diplomacy/WarWarning";
import type { AtTable } from "../seat";

interface AssaultDialogProps extends AtTable {
  readonly plan: empire.Plan;
  readonly attack: empire.Attack;
  onClose(): void;
}

/** G-SIEGE-3: the odds of a siege, and the choice to plan it or leave it to the planner. */
export function AssaultDialog({ table, plan, attack, onClose }: AssaultDialogProps): JSX.Element {
  const enemy = plan.needs_war;

  async function planIt(): Promise<void> {
    onClose();
    if (await declareAnyWar(plan)) {
      await lookAtAssault(attack);
    }
  }
  function begin(): void {
    onClose();
    undertake(table, plan);
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button tip={t("assault-plan-tip")} onClick={planIt}>
        {t(enemy === null ? "assault-plan" : "assault-declare-and-plan")}
      </Button>
      <Button kind="primary" autofocus tip={t("assault-begin-tip")} onClick={begin}>
        {t(enemy === null ? "assault-begin" : "war-declare-and-attack")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("assault-title")} class="assault-dialog" onClose={onClose} actions={actions}>
      {enemy !== null && <WarWarning world={table} enemy={enemy} />}
      <p>{t("assault-warning", { army: attack.units.length })}</p>
      <Estimate order={{ attack, plan: null }} />
    </Dialog>
  );
}
