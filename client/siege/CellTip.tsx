import type { JSX } from "preact";
import type { siege } from "../generated/protocol";
import { type Cell, sameCell } from "../map";
import { t } from "../text";
import { PointerTip } from "../widgets";
import { covers } from "./scene/board";
import { nameOf } from "./scene/works";

interface CellTipProps {
  readonly rules: siege.Rules;
  readonly snapshot: siege.Snapshot;
  readonly cell: Cell;
  /** The way from this cell, while the weight field is shown. */
  readonly march: siege.WayAnswer | undefined;
}

/** What stands on the cell under the pointer. */
export function CellTip({ rules, snapshot, cell, march }: CellTipProps): JSX.Element | null {
  const troop = snapshot.troops.find(({ at, fell }) => fell === null && sameCell(at, cell));
  const work = snapshot.works.find((each) => each.blows_left > 0 && covers(each.footprint, cell));
  const keep = covers(snapshot.keep, cell);
  if (!troop && !work && !keep && !march) {
    return null;
  }
  return (
    <PointerTip>
      {troop && (
        <>
          <h4>{t(`troop-${rules.troops[troop.kind]?.key}`, { count: 1 })}</h4>
          <div>{t("siege-health", { health: troop.health, full: troop.full_health })}</div>
        </>
      )}
      {work && (
        <>
          <h4>{t(nameOf(rules, work))}</h4>
          <div>{t("siege-strength", { left: work.blows_left, full: work.strength })}</div>
          {rules.works[work.kind]?.form === "tower" && <div>{t("siege-tower-tip")}</div>}
        </>
      )}
      {keep && (
        <>
          <h4>{t("siege-keep")}</h4>
          <div>{t("siege-keep-tip")}</div>
        </>
      )}
      {march && (
        <div class="faint">
          {march.total === null ? t("siege-no-way") : t("siege-total", { total: march.total })}
        </div>
      )}
    </PointerTip>
  );
}
