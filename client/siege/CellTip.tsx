import type { JSX } from "preact";
import type { siege } from "../generated/protocol";
import { type Block, type Cell, covers, middleOf, sameCell } from "../map";
import { t } from "../text";
import { PointerTip } from "../widgets";
import { around, fieldOfFire } from "./design/ghost";
import { troopName, workName } from "./names";
import { formOf, isTrap } from "./scene/works";
import type { AtTable } from "./table";

interface CellTipProps extends AtTable {
  readonly cell: Cell;
  /** The way from this cell, while the weight field is shown. */
  readonly march: siege.WayAnswer | undefined;
  readonly findings: siege.Findings | undefined;
}

function troopOn({ troops }: siege.Snapshot, cell: Cell): siege.TroopView | undefined {
  return troops.find(({ at, fell }) => fell === null && sameCell(at, cell));
}

function worksOn({ works }: siege.Snapshot, cell: Cell): siege.WorkView[] {
  return works.filter(({ blows_left, footprint }) => blows_left > 0 && covers(footprint, cell));
}

/** The cells that whatever stands on a cell can shoot at or scald. */
export function reachAt({ rules, snapshot }: AtTable, cell: Cell): Block | undefined {
  const troop = troopOn(snapshot, cell);
  if (troop) {
    return fieldOfFire(cell, troop.range);
  }
  for (const { kind, footprint } of worksOn(snapshot, cell)) {
    const { x, y } = middleOf(footprint);
    const range = rules.works[kind]?.range;
    if (range) {
      return around({ x: Math.floor(x), y: Math.floor(y) }, range);
    }
  }
  return undefined;
}

/** What stands on the cell under the pointer. */
export function CellTip(props: CellTipProps): JSX.Element | null {
  const { rules, snapshot, cell, march, findings } = props;
  const troop = troopOn(snapshot, cell);
  const works = worksOn(snapshot, cell);
  const keep = covers(snapshot.keep, cell);
  const heat = findings?.heat.find(({ at }) => sameCell(at, cell));
  if (!troop && works.length === 0 && !keep && !march) {
    return null;
  }
  return (
    <PointerTip>
      {troop && <TroopFacts {...props} troop={troop} />}
      {works.map((work) => (
        <WorkFacts key={work.kind} rules={rules} work={work} />
      ))}
      {keep && (
        <>
          <h4>{t("siege-keep")}</h4>
          <div>{t("siege-keep-tip")}</div>
        </>
      )}
      {findings && heat && (
        <div class="bad">
          {t("siege-heat-here", { breaches: heat.breaches, fought: findings.fought })}
        </div>
      )}
      {march && (
        <div class="faint">
          {march.total === null ? t("siege-no-way") : t("siege-total", { total: march.total })}
        </div>
      )}
    </PointerTip>
  );
}

function TroopFacts(props: AtTable & { readonly troop: siege.TroopView }): JSX.Element {
  const { rules, snapshot, troop } = props;
  const target = snapshot.works[troop.target ?? -1];
  return (
    <>
      <h4>{troopName(rules, troop.kind)}</h4>
      <div>{t("siege-health", { health: troop.health, full: troop.full_health })}</div>
      {troop.delay > snapshot.cycle && <div>{t("siege-waits", { delay: troop.delay })}</div>}
      {troop.sally > 0 && <div>{t("siege-sallies", { sally: troop.sally })}</div>}
      {target && <div>{t("siege-aimed-at", { work: workName(rules, target) })}</div>}
    </>
  );
}

function WorkFacts({ rules, work }: { rules: siege.Rules; work: siege.WorkView }): JSX.Element {
  const form = formOf(rules, work);
  return (
    <>
      <h4>{workName(rules, work)}</h4>
      {!isTrap(form) && (
        <div>{t("siege-strength", { left: work.blows_left, full: work.strength })}</div>
      )}
      {form !== "wall" && form !== "building" && <div class="faint">{t(`siege-form-${form}`)}</div>}
    </>
  );
}
