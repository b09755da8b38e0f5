import goIcon from "icon:boot-prints";
import bombardIcon from "icon:catapult";
import attackIcon from "icon:gladius";
import defenceIcon from "icon:roman-shield";
import stackIcon from "icon:three-friends";
import type { JSX } from "preact";
import type { empire } from "../../generated/protocol";
import { t } from "../../text";
import { Button, Icon, Panel, Tip, useHotkeys } from "../../widgets";
import { partyOf, sendTo } from "../actions";
import { keyOf, unitName } from "../names";
import { stepFrom, unitsAt } from "../places";
import { tilePoint } from "../scene";
import type { AtTable } from "../seat";
import { STEP_KEYS } from "./looks";
import { Orders } from "./Orders";
import { activityText, Health, Portrait, Roster } from "./Portrait";

interface UnitProps extends AtTable {
  readonly unit: empire.UnitMarker;
}

export function UnitPanel({ table, unit }: UnitProps): JSX.Element {
  const { rules, snapshot, seat } = table;
  const stack = unitsAt(snapshot, unit.at);
  const steps = STEP_KEYS.flatMap(([step, ...keys]) =>
    keys.map((key) => [key, () => sendTo(table, stepFrom(snapshot, unit.at, step))]),
  );
  useHotkeys({
    ...Object.fromEntries(steps),
    c: () => seat.camera.glideTo(tilePoint(unit.at)),
    Escape: () => seat.select(seat.aim.value ? unit : undefined),
  });

  function toggleStack(): void {
    seat.stacked.value = !seat.stacked.value;
  }

  return (
    <Panel class="unit-panel at-bottom" label={t("squad-panel")}>
      {stack.length > 1 && (
        <div class="stack">
          <Roster
            world={table}
            units={stack}
            chosen={partyOf(table)}
            onChoose={(other) => seat.select(other)}
          />
          <Button
            icon={stackIcon}
            hotkey="j"
            tip={t("squad-stack-tip")}
            pressed={seat.stacked.value}
            onClick={toggleStack}
          >
            {t("squad-stack")}
          </Button>
        </div>
      )}
      <div class="row-of">
        <Portrait world={table} type={unit.type} owner={unit.owner} size={68} />
        <div class="unit-facts">
          <h2>{unitName(rules, unit.type)}</h2>
          <div class="row-of">
            <Health unit={unit} />
            <small class="faint">{t(`rank-${keyOf(rules.ranks, unit.rank)}`)}</small>
          </div>
          <Strengths table={table} unit={unit} />
          <small class="faint">{activityText(unit)}</small>
        </div>
        <Orders table={table} unit={unit} />
      </div>
    </Panel>
  );
}

function Strengths({ table: { rules }, unit }: UnitProps): JSX.Element {
  const { attack = 0, defence = 0, bombard = 0, moves = 0 } = rules.units[unit.type] ?? {};
  const left = (unit.own?.moves ?? 0) / rules.land.road_steps_per_move;
  const figures = [
    { icon: attackIcon, name: t("squad-attack"), value: attack },
    { icon: defenceIcon, name: t("squad-defence"), value: defence },
    { icon: bombardIcon, name: t("squad-bombard"), value: bombard },
    { icon: goIcon, name: t("squad-moves"), value: t("squad-moves-left", { left, moves }) },
  ];
  return (
    <div class="row-of">
      {figures
        .filter(({ value }) => value !== 0)
        .map(({ icon, name, value }) => (
          <Tip key={name} class="amount" tip={name}>
            <Icon shape={icon} label={name} class="faint" />
            {value}
          </Tip>
        ))}
    </div>
  );
}
